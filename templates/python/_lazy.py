"""Defers each file and each class of this package until a program asks for it.

Type checkers run none of this. They read the `if TYPE_CHECKING` blocks instead.

A first use may come while a test has mocked the name elsewhere. So what is looked up here is always
what a file defined, and never what the file's attribute holds at the moment.
"""

import importlib
import sys
import types
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

# The package may be vendored under any name, so nothing in it spells its own.
ROOT = __name__.rpartition(".")[0]

# The files that have been imported, and what each has defined, by module name.
_files: dict[str, types.ModuleType] = {}
_defined: dict[str, dict[str, Any]] = {}
# The code of each file of classes, and the names that it can define.
_class_files: dict[str, tuple[types.CodeType, frozenset[str]]] = {}
# In an SDK that has only a part of its package, this says how to get more.
advice = ""


class Module(types.ModuleType):
    """A module that is pickled by its name, as a dynamic provider needs.

    Otherwise dill refuses a subclass of modules, and copies the contents of one outside site-packages.
    """

    def __reduce__(self) -> tuple[Any, ...]:
        return importlib.import_module, (self.__name__,)


class Package(Module):
    """A package that imports a file when one of that file's names is first read."""

    # For each name, its file and its name there. A name that stands for the file itself has None.
    __exports__: dict[str, tuple[str, str | None]]

    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            return sorted(n for n in {*vars(self), *self.__exports__} if _is_public(n))
        if name not in self.__exports__:
            raise missing(self.__name__, name)
        value, path = _original(self.__name__, name), f"{self.__name__}.{self.__exports__[name][0]}"
        # What comes from a test's stand-in in sys.modules is not kept.
        return vars(self).setdefault(name, value) if sys.modules.get(path) is _files.get(path) else value

    def __setattr__(self, name: str, value: Any) -> None:
        # Python binds each file to its package as soon as it has imported it.
        if _is_file(self, name, value):
            _remember(value)
            # That would let the file get_disk.py hide the function get_disk.
            if name in self._getters() or self.__exports__.get(name, (name, None)) != (name, None):
                return
        super().__setattr__(name, value)

    def __dir__(self) -> Iterable[str]:
        return {*vars(self), *self.__exports__, *self._getters()}

    @classmethod
    def _getters(cls) -> list[str]:
        return [name for name, member in vars(cls).items() if isinstance(member, property)]


class Alias:
    """Stands for a file or a module of this package, such as "store.outputs", without importing it yet."""

    def __init__(self, path: str) -> None:
        self.__module_name = f"{ROOT}.{path}" if path else ROOT

    def __getattr__(self, name: str) -> Any:
        # Tools probe a file's globals for such names, which is no reason to import anything.
        if name.startswith("__"):
            raise AttributeError(name)
        return _original(self.__module_name, name)


def package(name: str, files: Mapping[str, Sequence[str]], kind: type[Package] = Package) -> None:
    """Makes a package export its files and the names listed for each, as "Disk" or "Disk as Disk_"."""
    exports: dict[str, tuple[str, str | None]] = {file: (file, None) for file in files}
    for file, entries in files.items():
        for entry in entries:
            member, _, alias = entry.partition(" as ")
            exports[alias or member] = (file, member)
    module = _files[name] = sys.modules[name]
    vars(module)["__exports__"] = exports
    module.__class__ = kind
    # The files that the package has imported so far were bound before it had that class.
    for key, value in list(vars(module).items()):
        if _is_file(module, key, value):
            _remember(value)


def classes(scope: dict[str, Any]) -> str | None:
    """Returns the name of the class that the calling file is to define, if any.

    A file of classes guards each one with `if TYPE_CHECKING or _wanted == "Name"`, so importing it
    defines none. Reading a class from it runs its code once more, in a scope where that name is wanted.
    """
    if "__wanted__" in scope:
        return str(scope["__wanted__"])

    module, names = sys.modules[scope["__name__"]], frozenset(scope["__all__"])
    _class_files[module.__name__] = sys._getframe(1).f_code, names
    _remember(module)

    def read(name: str) -> Any:
        if name not in names:
            raise missing(module.__name__, name)
        return scope.setdefault(name, _definition(module.__name__, name))

    scope["__getattr__"] = read
    scope["__dir__"] = lambda: names.union(scope)
    return None


def missing(module: str, name: str) -> AttributeError:
    """Returns the error for a name that a module of this package lacks."""
    return AttributeError(f"module {module!r} has no attribute {name!r}" + (advice and f". {advice}"))


def restore_files() -> None:
    """Puts back the files that a test has dropped from sys.modules, where the runtime looks to resolve annotations.

    `mock.patch.dict(sys.modules)` drops whatever was first imported while it was active.
    """
    if sys.modules.get(ROOT) is _files.get(ROOT):
        for name in _files.keys() - sys.modules.keys():
            sys.modules[name] = _files[name]


def _is_file(parent: types.ModuleType, name: str, value: object) -> bool:
    return isinstance(value, types.ModuleType) and value.__name__ == f"{parent.__name__}.{name}"


def _remember(module: types.ModuleType) -> None:
    if _files.get(module.__name__) is not module:
        _files[module.__name__] = module
        _defined[module.__name__] = dict(vars(module))
        if type(module) is types.ModuleType:
            module.__class__ = Module


def _import(name: str) -> types.ModuleType:
    if name not in sys.modules:
        restore_files()
    return importlib.import_module(name)


def _original(path: str, name: str) -> Any:
    """Returns what the module at path defines or exports under a name."""
    module = _import(path)
    if isinstance(module, Package) and name in module.__exports__:
        file, member = module.__exports__[name]
        return _import(f"{path}.{file}") if member is None else _original(f"{path}.{file}", member)
    # A test may have put a stand-in into sys.modules, and a file is not known until its import has ended.
    return _definition(path, name) if module is _files.get(path) else getattr(module, name)


def _definition(path: str, name: str) -> Any:
    """Returns what a known file has defined under a name. A file of classes defines it now, if it has not yet."""
    module, defined = _files[path], _defined.get(path, {})
    if name in defined:
        return defined[name]
    code, names = _class_files.get(path, (None, ()))
    if code is None or name not in names:
        return getattr(module, name)
    scope: dict[str, Any] = {"__wanted__": name}
    exec(code, vars(module), scope)  # noqa: S102
    # Two threads may define a class at once. Both get the one that was there first.
    return defined.setdefault(name, scope[name])


def _is_public(name: str) -> bool:
    return not name.startswith("_") and name != "TYPE_CHECKING"

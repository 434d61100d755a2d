"""Defers each file and each class of this package until a program asks for it.

Type checkers run none of this. They read the `if TYPE_CHECKING` blocks instead.
"""

import importlib
import sys
import threading
import types
from collections.abc import Iterable, Mapping, Sequence
from typing import Any


class Package(types.ModuleType):
    """A package that imports a file when one of that file's names is first read."""

    # For each name, its file and its name there. A name that stands for the file itself has None.
    __exports__: dict[str, tuple[str, str | None]]

    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            return sorted(n for n in {*vars(self), *self.__exports__} if _is_public(n))
        if name not in self.__exports__:
            raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")
        file, member = self.__exports__[name]
        module = importlib.import_module(f"{self.__name__}.{file}")
        value = module if member is None else getattr(module, member)
        return vars(self).setdefault(name, value)

    def __setattr__(self, name: str, value: Any) -> None:
        # Python binds each file that it imports to the package, which would let
        # the file get_disk.py hide the function get_disk.
        is_file = isinstance(value, types.ModuleType) and value.__name__ == f"{self.__name__}.{name}"
        if is_file and (name in self._getters() or self.__exports__.get(name, (name, None)) != (name, None)):
            return
        super().__setattr__(name, value)

    def __dir__(self) -> Iterable[str]:
        return {*vars(self), *self.__exports__, *self._getters()}

    @classmethod
    def _getters(cls) -> list[str]:
        return [name for name, member in vars(cls).items() if isinstance(member, property)]


def _is_public(name: str) -> bool:
    return not name.startswith("_") and name != "TYPE_CHECKING"


def package(name: str, files: Mapping[str, Sequence[str]], kind: type[Package] = Package) -> None:
    """Makes a package export its files and the names listed for each, as "Disk" or "Disk as Disk_"."""
    exports: dict[str, tuple[str, str | None]] = {file: (file, None) for file in files}
    for file, entries in files.items():
        for entry in entries:
            member, _, alias = entry.partition(" as ")
            exports[alias or member] = (file, member)
    module = sys.modules[name]
    vars(module)["__exports__"] = exports
    module.__class__ = kind


def classes(namespace: dict[str, Any]) -> str | None:
    """Returns the name of the class that the calling file is to define, if any.

    A file of classes guards each one with `if TYPE_CHECKING or _wanted == "Name"`, so importing
    it defines none. Reading a class from it runs its code once more, with that name wanted.
    """
    if "__wanted__" in namespace:
        return str(namespace["__wanted__"])

    code = sys._getframe(1).f_code
    names = frozenset(namespace["__all__"])
    lock = threading.RLock()

    def define(name: str) -> Any:
        if name not in names:
            raise AttributeError(f"module {namespace['__name__']!r} has no attribute {name!r}")
        with lock:
            if name not in namespace:
                namespace["__wanted__"] = name
                try:
                    exec(code, namespace)  # noqa: S102
                finally:
                    del namespace["__wanted__"]
        return namespace[name]

    namespace["__getattr__"] = define
    namespace["__dir__"] = lambda: names.union(namespace)
    return None

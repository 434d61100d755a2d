"""States a package's API as the interpreter sees it.

A class or a function is known by the first public path that leads to it, never by its module,
so two packages that are laid out differently and offer the same names give the same facts.
"""

import enum
import inspect
import sys
import types
import typing
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypedDict

import manifest
import pulumi  # noqa: F401 (imported once for all jobs)
from jobs import serve, summary
from spelling import Speller, scope_of
from standins import Finder


class Job(TypedDict):
    """A package, the folders to import it from, and its modules, such as "" and ".compute"."""

    name: str
    folders: list[str]
    modules: list[str]
    shipped: bool


class Describer:
    """Collects the facts of one package."""

    def __init__(self, package: str) -> None:
        self.package = package
        self.speller = Speller(package)
        self.facts: dict[str, str] = {}
        self.errors: list[str] = []

    def describe(self, names: list[str]) -> None:
        """States the modules and all that they export."""
        modules = self.load(sorted(names, key=lambda name: (name.count("."), name)))
        # Importing a module sets an attribute of its parent, which must not hide a function
        # of the same name. So the exports are read only when all modules have been imported.
        exports = [export for name, module in modules.items() for export in self.exports(name, module)]
        for path, thing, _ in exports:
            self.speller.paths.setdefault(id(thing), path)
        for path, thing, _ in exports:
            for name, nested in vars(thing).items():
                if isinstance(nested, type) and not name.startswith("_"):
                    self.speller.paths.setdefault(id(nested), f"{path}.{name}")
        for path, thing, starred in exports:
            first = self.speller.paths[id(thing)]
            if first != path:
                self.facts[path] = f"the same as {first}"
            elif isinstance(thing, type):
                self.cls(path, thing)
            else:
                self.function(path, f"{path}#", thing, "def")
            if not starred:
                self.facts[path] += ", left out of import *"
        for name, module in modules.items():
            self.variables(name, module)

    def load(self, names: list[str]) -> dict[str, types.ModuleType]:
        """Imports modules, parents first, and notes those that their parent offers without an import."""
        modules: dict[str, types.ModuleType] = {}
        offered: set[str] = set()
        for name in names:
            try:
                module = modules[name] = manifest.load(self.package + name)
                children = [child for child in names if child and child.rpartition(".")[0] == name]
                listed = [child for child in children if hasattr(module, child.rpartition(".")[2])]
                offered.update(listed)
            except Exception as error:  # noqa: BLE001 (an SDK's code can raise anything)
                if isinstance(error, ModuleNotFoundError) and error.name == self.package + name:
                    continue
                self.errors.append(f"import {self.package}{name}: {summary(error)}")
                continue
            self.facts[f"import {self.package}{name}"] = "module"
        for name in offered:
            self.facts[f"attribute {self.package}{name}"] = "there without an import"
        return modules

    def exports(self, name: str, module: types.ModuleType) -> list[tuple[str, Any, bool]]:
        """Lists a module's classes and functions, each with its path and whether "import *" gives it."""
        declared = getattr(module, "__all__", None)
        is_package = hasattr(module, "__path__")
        names = {*(declared or []), *(dir(module) if is_package or declared is None else [])}
        starred = set(vars(module) if declared is None else declared)
        found = []
        for attribute in sorted(names):
            if attribute.startswith("_") or isinstance(getattr(type(module), attribute, None), property):
                continue
            try:
                thing = getattr(module, attribute)
            except Exception as error:  # noqa: BLE001
                self.errors.append(f"{self.package}{name}.{attribute}: {summary(error)}")
                continue
            if (inspect.isclass(thing) or inspect.isfunction(thing)) and self.speller.is_own(thing):
                found.append((f"{name}.{attribute}"[1:], thing, attribute in starred))
        return found

    def variables(self, name: str, module: types.ModuleType) -> None:
        """States configuration variables, which are properties of their module."""
        for attribute, member in inspect.getmembers_static(type(module)):
            if isinstance(member, property) and member.fget and not attribute.startswith("_"):
                self.facts[f"{name}.{attribute}"[1:]] = f"variable: {self.speller.result(member.fget)}"

    def cls(self, path: str, cls: Any) -> None:
        """States a class and its members, with those that it inherits from the package's private classes."""
        if typing.is_typeddict(cls):
            self.typed_dict(path, cls)
            return
        own = [base for base in cls.__mro__ if base is cls or self.is_private(base)]
        bases = [base for owner in own for base in owner.__bases__ if base not in own and base is not object]
        marks = [mark for mark in ("input", "output") if getattr(cls, f"_pulumi_{mark}_type", False)]
        self.facts[path] = f"class({', '.join(map(self.speller.name, bases))})" + "".join(
            f", pulumi.{mark}_type" for mark in marks
        )
        if issubclass(cls, enum.Enum):
            self.facts |= {f"{path}#{name}": repr(member.value) for name, member in cls.__members__.items()}
            return
        members = {name: member for base in reversed(own) for name, member in vars(base).items()}
        for name, member in members.items():
            is_public = not name.startswith("_") or name in ("__init__", "__await__")
            # Whether an output type overrides a method of dict, to warn, makes no difference to its API.
            overrides_dict = issubclass(cls, dict) and name == "get" and not isinstance(member, property)
            if is_public and not overrides_dict:
                self.member(f"{path}#{name}", member)

    def is_private(self, cls: type) -> bool:
        """Tells whether a class is the package's own and has no public path."""
        return self.speller.is_own(cls) and id(cls) not in self.speller.paths

    def typed_dict(self, path: str, cls: Any) -> None:
        """States a TypedDict's keys."""
        self.facts[path] = "TypedDict"
        for key, annotation in cls.__annotations__.items():
            spelt = self.speller.spell(annotation, scope_of(cls))
            if not cls.__total__ and not spelt.startswith(("Required[", "NotRequired[")):
                spelt = f"NotRequired[{spelt}]"
            self.facts[f"{path}#{key}"] = spelt

    def member(self, key: str, member: Any) -> None:
        """States one member of a class."""
        if isinstance(member, property) and member.fget:
            wire_name = getattr(member.fget, "_pulumi_name", None)
            access = "settable property" if member.fset else "property"
            self.facts[key] = f"{access} {wire_name!r}: {self.speller.result(member.fget)}"
        elif isinstance(member, type):
            self.cls(key.replace("#", "."), member)
        elif isinstance(member, (staticmethod, classmethod)):
            self.function(key, f"{key}.", member.__func__, type(member).__name__)
        elif inspect.isfunction(member):
            self.function(key, f"{key}.", member, "method")
        else:
            self.facts[key] = repr(member)

    def function(self, key: str, prefix: str, function: Callable[..., Any], kind: str) -> None:
        """States a function by its overloads, if it has any, as a type checker sees it."""
        overloads = typing.get_overloads(function) or [function]
        shapes = []
        for number, overload in enumerate(overloads, 1):
            shape, parameters = self.speller.signature(overload, kind in ("method", "classmethod"))
            shapes.append(shape)
            suffix = f" (overload {number})" if number > 1 else ""
            self.facts |= {prefix + name + suffix: text for name, text in parameters.items()}
        self.facts[key] = f"{kind} {' and '.join(shapes)}"


def api(job: Job, scratch: Path) -> object:
    """Returns the facts of one package."""
    describer = Describer(job["name"])
    finder = Finder(job["folders"][0])
    try:
        manifest.install(job["folders"], scratch)
        describer.facts |= manifest.describe(Path(job["folders"][0]), job["name"])
    except Exception as error:  # noqa: BLE001
        describer.errors.append(f"the manifest: {summary(error)}")
    else:
        if job["shipped"]:
            sys.meta_path.append(finder)
        describer.describe(job["modules"])
    if job["shipped"] and f"import {job['name']}" not in describer.facts:
        # What is left of a package whose root failed to load is not what its users see.
        describer.facts.clear()
    errors = [error.replace(job["folders"][0], ".") for error in describer.errors]
    return {"facts": describer.facts, "errors": errors, "missing": sorted(finder.missing)}


if __name__ == "__main__":
    serve(api)

"""Imports every file of a package, reads every name in it, and resolves every annotation."""

import importlib
import inspect
import pkgutil
import sys
import typing
import warnings
from collections.abc import Iterator
from types import ModuleType
from typing import Any

import pulumi


def modules(package: str) -> Iterator[ModuleType]:
    root = importlib.import_module(package)
    yield root
    for found in pkgutil.walk_packages(root.__path__, package + "."):
        yield importlib.import_module(found.name)


def definitions(package: str) -> list[Any]:
    """Returns the package's classes and functions, after checking that dir() and __all__ tell the truth."""
    found = {}
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)
        warnings.filterwarnings("error", "invalid .*escape sequence")
        for module in modules(package):
            assert set(getattr(module, "__all__", ())) <= set(dir(module)), module
            for name in dir(module):
                member = getattr(module, name)
                if (inspect.isclass(member) or inspect.isfunction(member)) and member.__module__ == module.__name__:
                    found[id(member)] = member
    return list(found.values())


def resolve(member: Any) -> None:
    if isinstance(member, property):
        member = member.fget
    if isinstance(member, staticmethod):
        member = member.__func__
    if inspect.isfunction(member) or typing.is_typeddict(member):
        typing.get_type_hints(member, localns={"Output": pulumi.Output, "T": Any})
    if inspect.isclass(member):
        for inner in vars(member).values():
            resolve(inner)


def check(package: str) -> list[Any]:
    found = definitions(package)
    for definition in found:
        if definition.__module__.removeprefix(package + ".") not in ("_lazy", "_nested", "_runtime", "_secrets", "_utilities"):
            resolve(definition)
    return found


if __name__ == "__main__":
    check(sys.argv[1])

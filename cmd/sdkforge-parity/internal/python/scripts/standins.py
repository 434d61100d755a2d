"""Stands in for the packages that an SDK imports and that are not installed, so that its own names can still be seen."""

import importlib.metadata
import sys
import traceback
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Any


class Anything(type):
    """A class that has every attribute, and can be called, subscripted and inherited from. It remembers how it was reached."""

    def __getattr__(cls, name: str) -> Any:
        # A class of the SDK that inherits from a stand-in has only the attributes that it declares.
        if "_stands_in" not in vars(cls) or name.startswith("_"):
            raise AttributeError(name)
        return _attribute(cls, f"{cls.__module__}.{cls.__name__}", name)

    def __getitem__(cls, _: object) -> "Anything":
        return cls

    def __call__(cls, *args: Any, **_: Any) -> Any:
        # As a decorator, it leaves what it is given as it is.
        return args[0] if len(args) == 1 and callable(args[0]) else cls


def _attribute(owner: object, path: str, name: str) -> Anything:
    made = Anything(name, (), {"__module__": path, "_stands_in": True})
    setattr(owner, name, made)
    return made


class Module(ModuleType):
    """A module that has every attribute."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return _attribute(self, self.__name__, name)


class Finder:
    """The last place where Python looks for a module. It has every module that the SDK in a folder asks for."""

    def __init__(self, folder: str) -> None:
        self.folder = folder
        self.missing: set[str] = set()

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        """Offers a stand-in, unless the module is part of a package that is there, or another package is the one that asks."""
        top = name.partition(".")[0]
        if top not in self.missing and (top != name or not self._sdk_is_importing()):
            return None
        self.missing.add(top)
        return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]

    def _sdk_is_importing(self) -> bool:
        for frame, _ in traceback.walk_stack(sys._getframe(2)):
            if not frame.f_globals.get("__name__", "").startswith(("importlib", "_frozen_importlib")):
                return Path(frame.f_code.co_filename).is_relative_to(self.folder)
        return False

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        """Makes the stand-in."""
        return Module(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        """Fills in the one function whose result matters: older generators' SDKs learn their own version from it."""
        if module.__name__ == "pkg_resources":
            vars(module)["require"] = lambda name: [importlib.metadata.distribution(name)]

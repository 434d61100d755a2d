"""Resolves annotations, and spells them so that equal ones read the same."""

import collections.abc
import inspect
import sys
import types
import typing
from collections.abc import Callable, Mapping
from typing import Any, ForwardRef

Scope = Mapping[str, Any]


def scope_of(thing: Any) -> Scope:
    """Returns the names that the annotations of a function or a class can use."""
    if isinstance(thing, type):
        return vars(sys.modules[thing.__module__])
    scope: Scope = getattr(inspect.unwrap(thing), "__globals__", {})
    return scope


class Unresolved(str):
    """An annotation that names something that is not there."""


def resolve(annotation: Any, scope: Scope) -> Any:
    """Evaluates an annotation that is written as a string."""
    while isinstance(annotation, (str, ForwardRef)):
        text = annotation if isinstance(annotation, str) else annotation.__forward_arg__
        try:
            annotation = eval(text, typing.cast(dict[str, Any], scope))
        except (NameError, AttributeError, SyntaxError, ImportError, TypeError):
            return Unresolved(text)
    return annotation


class Speller:
    """Names a package's own classes by their public paths."""

    def __init__(self, package: str) -> None:
        self.package = package
        self.paths: dict[int, str] = {}

    def is_own(self, thing: object) -> bool:
        """Tells whether the package defines a module, a class or a function."""
        module = thing.__name__ if isinstance(thing, types.ModuleType) else getattr(thing, "__module__", None)
        return isinstance(module, str) and f"{module}.".startswith(f"{self.package}.")

    def name(self, cls: Any) -> str:
        """Spells a class."""
        if self.is_own(cls):
            return self.paths.get(id(cls), f"(unexported {cls.__qualname__})")
        module: str = getattr(cls, "__module__", "")
        name: str = getattr(cls, "__qualname__", repr(cls))
        if module in ("builtins", "typing", "collections.abc"):
            return name
        return f"pulumi.{name}" if module.split(".")[0] == "pulumi" else f"{module}.{name}"

    def spell(self, annotation: Any, scope: Scope) -> str:
        """Spells an annotation."""
        return " | ".join(sorted(self._choices(annotation, scope)))

    def _choices(self, annotation: Any, scope: Scope) -> set[str]:
        annotation = resolve(annotation, scope)
        if isinstance(annotation, Unresolved):
            # What comes before the last name is a module's private alias for an import.
            return {f"(unresolved {annotation.rpartition('.')[2]})"}
        if annotation is None or annotation is types.NoneType:
            return {"None"}
        if isinstance(annotation, list):
            return {f"[{', '.join(self.spell(item, scope) for item in annotation)}]"}
        origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
        if origin in (typing.Union, types.UnionType):
            return self._union(arguments, scope)
        if origin is typing.Literal:
            return {f"Literal[{argument!r}]" for argument in arguments}
        if origin is None or not arguments:
            return {self.name(origin or annotation)}
        name = getattr(origin, "_name", None) or self.name(origin)
        return {f"{name}[{', '.join(self.spell(argument, scope) for argument in arguments)}]"}

    def _union(self, members: tuple[Any, ...], scope: Scope) -> set[str]:
        # pulumi.Input[T] is a union of T, Awaitable[T] and the text "Output[T]". It is put together again.
        is_input = ForwardRef("Output[T]") in members
        choices: set[str] = set()
        covered: set[str] = set()
        for member in members:
            if is_input and typing.get_origin(member) is collections.abc.Awaitable:
                inner = self._choices(typing.get_args(member)[0], scope)
                choices.add(f"Input[{' | '.join(sorted(inner))}]")
                covered |= inner
            elif member != ForwardRef("Output[T]"):
                choices |= self._choices(member, scope)
        return choices - covered

    def signature(self, function: Callable[..., Any], bound: bool) -> tuple[str, dict[str, str]]:
        """Spells the shape of a signature, and each parameter's type and default."""
        signature, scope = inspect.signature(function), scope_of(function)
        shape: list[str] = []
        details: dict[str, str] = {}
        for parameter in list(signature.parameters.values())[int(bound) :]:
            # The SDKs pass this one among their own methods.
            if parameter.name == "__props__":
                continue
            if parameter.kind is parameter.KEYWORD_ONLY and not any(name.startswith("*") for name in shape):
                shape.append("*")
            stars = {"VAR_POSITIONAL": "*", "VAR_KEYWORD": "**"}.get(parameter.kind.name, "")
            shape.append(stars + parameter.name + ("/" if parameter.kind is parameter.POSITIONAL_ONLY else ""))
            details[parameter.name] = self._annotation(parameter.annotation, scope)
            if parameter.default is not parameter.empty:
                details[parameter.name] += f" = {parameter.default!r}"
        result = "" if function.__name__ == "__init__" else f" -> {self.result(function)}"
        return f"({', '.join(shape)}){result}", details

    def result(self, function: Callable[..., Any]) -> str:
        """Spells what a function returns."""
        annotations = getattr(function, "__annotations__", {})
        return self._annotation(annotations.get("return", inspect.Parameter.empty), scope_of(function))

    def _annotation(self, annotation: Any, scope: Scope) -> str:
        return "(not annotated)" if annotation is inspect.Parameter.empty else self.spell(annotation, scope)

"""Gives the keys of the dicts inside an input their wire names, which the runtime does only for a resource."""

import copy
import functools
import inspect
import typing
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple, Union

from . import _runtime as pulumi


class _Property(NamedTuple):
    name: str
    wire_name: str
    annotation: Any


def with_wire_names(value: Any, annotation: Any) -> Any:
    """Returns value with the keys of its dicts spelt as the provider knows them."""
    _check_runtime()
    return _rewrite(value, [annotation])


@functools.cache
def _check_runtime() -> None:
    """Fails if the runtime has renamed the two private marks that this file reads. Wrong keys would be sent otherwise."""

    @pulumi.input_type
    class Probe:
        @property
        @pulumi.getter(name="wireName")
        def python_name(self) -> None: ...

    if not _is_argument_class(Probe) or "wireName" not in _properties(Probe):
        raise RuntimeError(f"{__package__} cannot read argument classes with this version of pulumi. Upgrade it, or downgrade pulumi.")


def _rewrite(value: Any, annotations: Sequence[Any]) -> Any:
    choices = [choice for annotation in annotations for choice in _choices(annotation)]
    items = [typing.get_args(c)[0] for c in choices if typing.get_origin(c) is Sequence]
    values = [typing.get_args(c)[1] for c in choices if typing.get_origin(c) is Mapping]
    classes = [c for c in choices if _is_argument_class(c)]
    if not (items or values or classes):
        return value

    if isinstance(value, pulumi.Output):
        return value.apply(lambda known: _rewrite(known, annotations))
    if inspect.isawaitable(value):
        return _rewrite(pulumi.Output.from_input(value), annotations)
    if _is_argument_class(type(value)):
        # The runtime reads an instance through its getters, so its keys have to stay.
        edited = _rewrite_object(vars(value), [type(value)])
        clone = copy.copy(value)
        vars(clone).update(zip(vars(value), (item for _, item in edited)))
        return clone
    if isinstance(value, Mapping):
        # An output class may have a property called items or keys.
        entries = {key: value[key] for key in value}
        fitting = [cls for cls in classes if _fits(entries, cls)]
        if values and not fitting:
            return {key: _rewrite(item, values) for key, item in entries.items()}
        return dict(_rewrite_object(entries, fitting or classes))
    if isinstance(value, Sequence) and not isinstance(value, (str, bytes)):
        return [_rewrite(item, items) for item in value]
    return value


def _rewrite_object(entries: Mapping[str, Any], classes: Sequence[type]) -> list[tuple[str, Any]]:
    result = []
    for key, item in entries.items():
        props = [_properties(cls)[key] for cls in classes if key in _properties(cls)]
        if props:
            key, item = props[0].wire_name, _rewrite(item, [prop.annotation for prop in props])
        result.append((key, item))
    return result


def _fits(entries: Mapping[str, Any], cls: type) -> bool:
    """Reports whether cls has all the keys, and no constant that the values contradict."""
    for key, item in entries.items():
        prop = _properties(cls).get(key)
        if prop is None:
            return False
        constants = [typing.get_args(c)[0] for c in _choices(prop.annotation) if typing.get_origin(c) is Literal]
        if constants and isinstance(item, (str, int)) and item not in constants:
            return False
    return True


def _choices(annotation: Any) -> Iterator[Any]:
    yield from typing.get_args(annotation) if typing.get_origin(annotation) is Union else [annotation]


def _is_argument_class(cls: Any) -> bool:
    return isinstance(cls, type) and hasattr(cls, "_pulumi_input_type")


@functools.cache
def _properties(cls: type) -> dict[str, _Property]:
    """Returns the properties of an argument class, by Python name and by wire name."""
    found = []
    for base in cls.__mro__:
        for name, member in vars(base).items():
            getter = member.fget if isinstance(member, property) else None
            wire_name: str | None = getattr(getter, "_pulumi_name", None)
            if wire_name is not None:
                # pulumi.Input holds the forward reference "Output[T]".
                hints = typing.get_type_hints(getter, localns={"Output": pulumi.Output, "T": Any})
                found.append(_Property(name, wire_name, hints.get("return")))
    return {prop.wire_name: prop for prop in found} | {prop.name: prop for prop in found}

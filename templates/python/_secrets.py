"""Marks the secrets inside an input, whether its objects are argument classes or dicts."""

import copy
import enum
import inspect
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from . import _runtime as pulumi
from . import _utilities


class Way(NamedTuple):
    """Leads from a value to the objects of one type inside it."""

    # A key of TYPES.
    type: str
    # An "l" for each list and an "m" for each map around the objects, the outermost first.
    through: str = ""
    # In a union, the names of the property that tells the members apart, and its values that select another member.
    discriminator: Sequence[str] = ()
    others: Sequence[str] = ()


# By token, each property that is a secret (with no ways) or holds some. A property has its name
# in Python, and then its name on the wire if that differs. Filled in at the end of the file.
TYPES: dict[str, Sequence[tuple[Sequence[str], Sequence[Way]]]] = {}

_NOT_OBJECTS = (type(None), str, bytes, int, float, enum.Enum, Sequence, pulumi.Resource, pulumi.Asset, pulumi.Archive)


def mark(value: Any, ways: Sequence[Way]) -> Any:
    """Returns a copy of value in which the secrets are marked. What fits no way stays as it is."""
    for way in ways:
        value = _follow(value, way)
    return value


def _follow(value: Any, way: Way) -> Any:
    if isinstance(value, pulumi.Output):
        return value.apply(lambda known: _follow(known, way))
    if inspect.isawaitable(value):
        return _follow(pulumi.Output.from_input(value), way)
    if not way.through:
        return value if isinstance(value, _NOT_OBJECTS) else _mark_object(value, way)
    inside = way._replace(through=way.through[1:])
    if way.through[0] == "m" and isinstance(value, Mapping):
        return {key: _follow(value[key], inside) for key in value}
    if way.through[0] == "l" and isinstance(value, Sequence) and not isinstance(value, (str, bytes)):
        return [_follow(item, inside) for item in value]
    return value


def _mark_object(value: Any, way: Way) -> Any:
    # An output class is a dict that may have a property called items or keys.
    entries = {key: value[key] for key in value} if isinstance(value, Mapping) else None

    def read(name: str) -> Any:
        return pulumi.get(value, name) if entries is None else entries.get(name)

    if any(isinstance(tag := read(name), str) and tag in way.others for name in way.discriminator):
        return value
    marked = {
        name: mark(item, ways) if ways else _utilities.hide(item)
        for names, ways in TYPES[way.type]
        for name in names
        if (item := read(name)) is not None
    }
    if entries is not None:
        return entries | marked
    clone = copy.copy(value)
    for name, item in marked.items():
        pulumi.set(clone, name, item)
    return clone

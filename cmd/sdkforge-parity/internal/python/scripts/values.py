"""Turns a step's values into inputs, and what an SDK returns into JSON."""

import enum
import inspect
import typing
from collections.abc import Callable, Iterator
from typing import Any, TypedDict

import pulumi
from pulumi.runtime import rpc
from spelling import Scope, resolve, scope_of


class Value(TypedDict):
    """The Go package "step" describes it."""

    kind: str
    scalar: Any
    type: str
    fields: list["Field"]
    wrap: str


class Field(TypedDict):
    """A named value."""

    name: str
    value: Value | None


def arguments(function: Callable[..., Any], fields: list[Field], as_dicts: bool) -> dict[str, Any]:
    """Builds keyword arguments. A nested object gets the class that its parameter's annotation names."""
    built = {}
    for field in fields:
        annotation = None if as_dicts else function.__annotations__.get(field["name"])
        built[field["name"]] = _build(field["value"], list(_input_classes(annotation, scope_of(function))))
    return built


def _input_classes(annotation: Any, scope: Scope) -> Iterator[Any]:
    annotation = resolve(annotation, scope)
    if isinstance(annotation, type) and getattr(annotation, "_pulumi_input_type", False):
        yield annotation
    for argument in typing.get_args(annotation):
        yield from _input_classes(argument, scope)


def _build(value: Value | None, classes: list[Any]) -> Any:
    if value is None:
        return None
    bare = _build_bare(value, classes)
    match value["wrap"]:
        case "derived":
            return pulumi.CustomResource("sdkforge:index:Source", "helper").urn.apply(lambda _: bare)
        case "unknown":
            return pulumi.CustomResource("sdkforge:index:Source", "pending").id.apply(lambda _: bare)
        case "secret":
            return pulumi.Output.secret(bare)
    return bare


def _build_bare(value: Value, classes: list[Any]) -> Any:
    fields = value["fields"]
    match value["kind"]:
        case "list":
            return [_build(item["value"], classes) for item in fields]
        case "object" if classes:
            # Of a union's classes, the shortest name that starts with the type's is the type's own.
            named = [cls for cls in classes if cls.__name__.lower().startswith(value["type"].lower())]
            cls = min(named or classes, key=lambda cls: (len(cls.__name__), cls.__name__))
            return cls(**arguments(cls.__init__, fields, as_dicts=False))
        case "map" | "object":
            return {field["name"]: _build(field["value"], classes) for field in fields}
        case "asset":
            return pulumi.StringAsset(value["scalar"])
        case "archive":
            return pulumi.RemoteArchive(value["scalar"])
        case "resource":
            return pulumi.CustomResource(value["type"], "helper")
    return value["scalar"]


def properties(cls: type) -> list[str]:
    """Lists a class's public properties."""
    members = inspect.getmembers_static(cls)
    return [name for name, member in members if isinstance(member, property) and not name.startswith("_")]


async def read(value: Any, is_subject: bool = False) -> object:
    """Reads every property, and notes each class. Of the resources, only the step's subject is gone into."""
    if isinstance(value, pulumi.Output):
        inner = await read(await value.future())
        if await value.is_secret():
            return {rpc._special_sig_key: rpc._special_secret_sig, "value": inner}
        return inner
    cls = type(value)
    if isinstance(value, pulumi.Resource) and not is_subject:
        return f"({cls.__name__} {await value.urn.future()})"
    if isinstance(value, enum.Enum):
        return f"({cls.__name__}.{value.name})"
    if isinstance(value, (list, tuple)):
        return [await read(item) for item in value]
    if cls is dict:
        return {key: await read(item) for key, item in value.items()}
    if value is None or isinstance(value, (str, bool, int)):
        return value
    if isinstance(value, float):
        return f"(float {value})"
    if isinstance(value, (pulumi.Asset, pulumi.Archive)):
        return f"({cls.__name__} {vars(value)})"
    result: dict[str, object] = {name: await read(getattr(value, name)) for name in properties(cls)}
    result["(class)"] = cls.__name__
    if isinstance(value, dict):
        result["(keys)"] = " ".join(sorted(dict.keys(value)))
    return result

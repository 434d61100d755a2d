"""What the generated files of this package share. Hand-written files may use it too."""

import asyncio
import contextlib
import functools
import importlib
import inspect
import json
import math
import os
import pkgutil
import re
import sys
import typing
import warnings
from collections.abc import Awaitable, Callable, Generator, Mapping, Sequence
from typing import Any, Generic, TypeVar, overload

import pulumi
import pulumi.runtime
from pulumi import _types
from pulumi.runtime import rpc
from pulumi.runtime.sync_await import _sync_await
from semver import VersionInfo

# _runtime has to see the runtime now, before any test can patch it.
from . import _lazy, _runtime  # noqa: F401

_T = TypeVar("_T")
_F = TypeVar("_F", bound=Callable[..., Any])
_Class = TypeVar("_Class", bound=type)

# The package and its plugin

# The version is read from here, so that a release changes no code.
_PLUGIN = json.loads(pkgutil.get_data(_lazy.ROOT, "pulumi-plugin.json") or b"")
_PARAMETERS = _PLUGIN.get("parameterization") or _PLUGIN.get("extensionParameterization")
_PACKAGE = _PARAMETERS or _PLUGIN


def get_version() -> str:
    """Returns the package's semantic version, or "" if it has none."""
    return str(_PACKAGE.get("version") or _installed_version())


@functools.cache
def _installed_version() -> str:
    """Returns the version that a release's build has written into the manifest, as a semantic one."""
    # These are slow to import, and an SDK that holds its version does without them.
    from importlib import metadata

    from packaging.version import Version

    try:
        version = Version(metadata.version(_lazy.ROOT))
    except metadata.PackageNotFoundError:
        return ""
    stages = [] if version.dev is None else [f"dev.{version.dev}"]
    if version.pre:
        word, number = version.pre
        stages.insert(0, {"a": "alpha", "b": "beta"}.get(word, word) + f".{number}")
    text = f"{version.major}.{version.minor}.{version.micro}" + ("-" + ".".join(stages) if stages else "")
    return "" if text == "0.0.0" else text


def get_plugin_download_url() -> str | None:
    """Returns where the engine finds the plugin, if the schema says."""
    return _PLUGIN.get("server") or None


async def get_package() -> str:
    """Registers a parameterized package with the engine, and returns the reference to it."""
    # A runtime before 3.251 lacks this parameter.
    extension = {"extension": True} if "extensionParameterization" in _PLUGIN else {}
    return await pulumi.runtime.register_package(
        base_provider_name=_PLUGIN["name"],
        base_provider_version=_PLUGIN["version"],
        base_provider_download_url=get_plugin_download_url() or "",
        package_name=_PARAMETERS["name"],
        package_version=get_version(),
        base64_parameter=_PARAMETERS["value"],
        **extension,
    )


def config() -> pulumi.Config:
    """Returns the package's configuration."""
    return pulumi.Config(_PACKAGE["name"])


def package_ref() -> Awaitable[str] | None:
    """Returns what the runtime takes as package_ref."""
    return get_package() if _PARAMETERS else None


class _PendingModule(_lazy.Module):
    def __getattr__(self, name: str) -> Any:
        return getattr(importlib.import_module(self.__name__), name)

    def __dir__(self) -> list[str]:
        return dir(importlib.import_module(self.__name__))


def lazy_import(fullname: str) -> Any:
    """Returns a module, or a stand-in that imports it on first use."""
    return sys.modules.get(fullname) or _PendingModule(fullname)


# References to resources

_referenced_packages: list[str] = []
# In an SDK that has only a part of its package, this makes a resource of a type that it lacks.
stand_in: Callable[[str, str, str], Any] | None = None


class _Constructors(pulumi.runtime.ResourceModule, pulumi.runtime.ResourcePackage):
    """Turns the references that the engine sends into instances of the resource classes."""

    def __init__(self, classes: Mapping[str, str]) -> None:
        self._classes = classes

    def version(self) -> VersionInfo | None:
        return _parsed_version()

    def construct(self, name: str, typ: str, urn: str) -> Any:
        if typ not in self._classes and stand_in:
            return stand_in(name, typ, urn)
        if typ not in self._classes:
            raise LookupError(f"{_lazy.ROOT} has no resource of the type {typ}")
        module, _, cls = self._classes[typ].rpartition(".")
        return getattr(importlib.import_module(module), cls)(name, pulumi.ResourceOptions(urn=urn))

    construct_provider = construct


@functools.cache
def _parsed_version() -> VersionInfo | None:
    return VersionInfo.parse(get_version()) if get_version() else None


def register_resources(classes: Mapping[str, str], referenced_packages: Sequence[str] = ()) -> None:
    """Tells the runtime the class of each token, as a path inside this package, without importing any."""
    constructors = _Constructors({token: f"{_lazy.ROOT}.{path}" for token, path in classes.items()})
    providers = {token for token in classes if token.startswith("pulumi:providers:")}
    if providers:
        pulumi.runtime.register_resource_package(_PACKAGE["name"], constructors)
    for module in {token.split(":")[1] for token in classes.keys() - providers}:
        pulumi.runtime.register_resource_module(_PACKAGE["name"], module, constructors)
    _referenced_packages.extend(referenced_packages)


def register(resource_modules: str, resource_packages: str) -> None:
    """Registers hand-written resources and providers, which are given as JSON lists."""
    for entry in json.loads(resource_packages):
        provider = {entry["token"]: f"{entry['fqn']}.{entry['class']}"}
        pulumi.runtime.register_resource_package(entry["pkg"], _Constructors(provider))
    for entry in json.loads(resource_modules):
        classes = {token: f"{entry['fqn']}.{name}" for token, name in entry["classes"].items()}
        pulumi.runtime.register_resource_module(entry["pkg"], entry["mod"], _Constructors(classes))


def _prepare_runtime() -> None:
    """Makes sure that the runtime finds the classes that it needs to send a value and to read the answer."""
    _lazy.restore_files()
    # A reference to a resource becomes a bare ID unless its package has registered itself by then.
    while _referenced_packages:
        with contextlib.suppress(ModuleNotFoundError):
            importlib.import_module(_referenced_packages.pop())


# Unions


def _accept_optional_inputs() -> None:
    """Lets a runtime before 3.231 find the T in Input[Optional[T]], and leaves a later one alone.

    Without that it would raise at a list, and send the keys of a dict as Python spells them.
    """
    original = getattr(_types, "unwrap_type", None)
    if original is None or original(typing.Union[str, None, Awaitable[Any], pulumi.Output[Any]]) is str:  # noqa: UP007
        return

    def unwrap_type(val: Any) -> Any:
        members = typing.get_args(val)
        is_optional_input = len(members) == 4 and members[1] is type(None) and typing.get_origin(members[3]) is pulumi.Output
        return members[0] if is_optional_input else original(val)

    _types.unwrap_type = unwrap_type


_accept_optional_inputs()


@functools.cache
def accept_lists_in_unions() -> None:
    """Lets the runtime send and read a list where the annotation is a union, at which it would raise.

    No annotation that keeps the union avoids that (https://github.com/pulumi/pulumi/issues/17181), so this
    extends a private function of the runtime. A runtime that takes such lists by itself, as 3.280 does, is left alone.
    """
    original = getattr(rpc, "_get_list_element_type", None)
    if original is None:
        return
    with contextlib.suppress(AssertionError):
        for union in (typing.Union[str, Sequence[str]], typing.Union[str, Any]):  # noqa: UP007
            original(union)
        return

    def element_type(typ: Any) -> Any:
        members = typing.get_args(typ) if typing.get_origin(typ) is typing.Union else ()
        elements = tuple(original(member) for member in members if typing.get_origin(member) is Sequence)
        if elements:
            return typing.Union[elements]  # noqa: UP007
        return Any if Any in members else original(typ)

    rpc._get_list_element_type = element_type


# Defaults


def first(*values: Any) -> Any:
    """Returns the first value that is not None. Unlike `or`, it keeps "", 0 and False."""
    return next((value for value in values if value is not None), None)


def _from_environment(names: Sequence[str], parse: Callable[[str], _T | None]) -> _T | None:
    for name in names:
        text = os.environ.get(name)
        value = parse(text) if text else None
        if value is not None:
            return value
    return None


def get_env(*names: str) -> str | None:
    """Returns the first of the environment variables that is set and not empty."""
    return _from_environment(names, str)


def get_env_bool(*names: str) -> bool | None:
    """Returns the first of the environment variables that holds a boolean."""
    spellings = dict.fromkeys(["true", "True", "TRUE", "t", "T", "1"], True)
    spellings |= dict.fromkeys(["false", "False", "FALSE", "f", "F", "0"], False)
    return _from_environment(names, spellings.get)


def get_env_int(*names: str) -> int | None:
    """Returns the first of the environment variables that holds a whole number."""
    return _from_environment(names, lambda text: int(text) if re.fullmatch(r"[+-]?[0-9]+", text) else None)


def get_env_float(*names: str) -> float | None:
    """Returns the first of the environment variables that holds a finite number."""

    def parse(text: str) -> float | None:
        is_decimal = re.fullmatch(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?", text)
        return float(text) if is_decimal and math.isfinite(float(text)) else None

    return _from_environment(names, parse)


# Deprecations

deprecated = pulumi.deprecated


def warn_deprecated(message: str) -> None:
    """Raises a DeprecationWarning from the calling file."""
    warnings.warn(message, DeprecationWarning, stacklevel=2)


def log_deprecated(name: str, message: str) -> None:
    """Shows a deprecation in the engine's output."""
    pulumi.log.warn(f"{name} is deprecated: {message}")


# Resources


def get_resource_opts_defaults() -> pulumi.ResourceOptions:
    """Returns the options that choose this package's plugin for a resource."""
    _prepare_runtime()
    return pulumi.ResourceOptions(version=get_version(), plugin_download_url=get_plugin_download_url())


def get_resource_args_opts(
    resource_args_type: type, resource_options_type: type, /, *args: Any, **kwargs: Any
) -> tuple[Any, Any]:
    """Finds the argument class instance and the options, either of which may be None, in a constructor's call."""
    resource_args = next((a for a in (*args[:1], kwargs.get("args")) if isinstance(a, resource_args_type)), None)
    rest = args[1:] if args and args[0] is resource_args else args
    return resource_args, rest[0] if rest and isinstance(rest[0], resource_options_type) else kwargs.get("opts")


def init_resource(
    init: Callable[..., None], args_type: type, name: str, args: Sequence[Any], kwargs: Mapping[str, Any]
) -> None:
    """Calls init with a parameter for each input, whichever overload of the constructor was used."""
    resource_args, opts = get_resource_args_opts(args_type, pulumi.ResourceOptions, *args, **kwargs)
    if resource_args is None:
        # None may stand in the place of the argument class.
        if args and args[0] is None and all(isinstance(rest, pulumi.ResourceOptions) for rest in args[1:]):
            args = args[1:]
        init(name, *args, **{key: value for key, value in kwargs.items() if key != "args" or value is not None})
        return
    taken = ("resource_name", "opts")
    init(name, opts, **{key + "_" if key in taken else key: value for key, value in vars(resource_args).items()})


def resource_options(
    opts: pulumi.ResourceOptions | None,
    props: Any,
    *,
    component: bool = False,
    aliases: Sequence[str] = (),
    secret_outputs: Sequence[str] = (),
    replace_on_changes: Sequence[str] = (),
) -> pulumi.ResourceOptions:
    """Returns the caller's options with those that the schema adds."""
    opts = pulumi.ResourceOptions.merge(get_resource_opts_defaults(), opts)
    if component and opts.id is not None:
        raise ValueError("a component cannot be looked up, so opts.id must not be set")
    if props is not None and opts.id is None:
        raise TypeError("__props__ is for looking up an existing resource, and needs opts.id")
    added = pulumi.ResourceOptions(
        aliases=[pulumi.Alias(type_=token) for token in aliases] or None,
        additional_secret_outputs=list(secret_outputs) or None,
        replace_on_changes=list(replace_on_changes) or None,
    )
    return pulumi.ResourceOptions.merge(opts, added) if aliases or secret_outputs or replace_on_changes else opts


def require(opts: pulumi.ResourceOptions, name: str, value: Any) -> None:
    """Refuses a missing input, unless the resource is only being fetched by its URN."""
    if value is None and not opts.urn:
        raise TypeError(f"Missing required property '{name}'")


def properties(args_type: type, values: Mapping[str, Any]) -> Any:
    """Returns the values as an instance of args_type, from which the runtime learns their wire names and types.

    The runtime makes an Output for each key, so the resource's outputs have to be among them.
    """
    props: object = object.__new__(args_type)
    vars(props).update(values)
    return props


def secret(value: Any) -> Any:
    """Marks a value as a secret, unless it is absent."""
    return None if value is None else pulumi.Output.secret(value)


def hide(value: Any) -> Any:
    """Marks a value as a secret, unless it is absent or turns out to be: a secret is sent even if it holds nothing."""

    def mark(known: Any) -> Any:
        # Output.secret(known) would copy the value, and an output class in it would become a plain dict.
        return None if known is None else pulumi.Output.secret(True).apply(lambda _: known)

    if value is None:
        return None
    output: pulumi.Output[Any] = value if isinstance(value, pulumi.Output) else pulumi.Output.from_input(value)
    # In a preview, this keeps the known parts of a value.
    return output.apply(mark, run_with_unknowns=True)


def hide_outputs(resource: pulumi.Resource, *names: str) -> None:
    """Makes secrets of some of a resource's outputs."""
    for name in names:
        vars(resource)[name] = hide(vars(resource)[name])


def as_json(value: Any) -> Any:
    """Encodes an input of a provider, which the engine takes only as text."""
    return None if value is None else pulumi.Output.from_input(value).apply(pulumi.runtime.to_json)


def exists(
    token: str, id: pulumi.Input[str], state: pulumi.Inputs, opts: pulumi.ResourceOptions | None
) -> pulumi.Output[bool]:
    """Asks the provider whether it has a resource."""
    return pulumi.runtime.exists_resource(None, token, id, state, opts or pulumi.ResourceOptions(), package_ref())


class PropertyAndStatic(property, Generic[_F, _T]):
    """An output called get or exists: a property on an instance, and the static method on the class."""

    def __init__(self, static: _F, getter: Callable[[Any], _T]) -> None:
        super().__init__(getter)
        self.__doc__ = getter.__doc__
        self._static = static

    @overload  # type: ignore[override]
    def __get__(self, instance: None, owner: type | None = None, /) -> _F: ...
    @overload
    def __get__(self, instance: object, owner: type | None = None, /) -> _T: ...
    def __get__(self, instance: object, owner: type | None = None, /) -> Any:
        return self._static if instance is None else super().__get__(instance, owner)


def property_and_static(static: _F) -> Callable[[Callable[[Any], _T]], PropertyAndStatic[_F, _T]]:
    """Returns a decorator that makes a PropertyAndStatic of a getter."""
    return lambda getter: PropertyAndStatic(static, getter)


def explains_wire_keys(cls: _Class) -> _Class:
    """Makes an output class say which property to read when a program looks for a wire name in it."""

    def explain(key: str) -> None:
        for name, member in vars(cls).items():
            if isinstance(member, property) and name != key == getattr(member.fget, "_pulumi_name", None):
                pulumi.log.warn(f"{cls.__name__} has no key '{key}'. Read its property '{name}' instead.")

    def __getitem__(self: dict[str, Any], key: str) -> Any:
        if key not in self:
            explain(key)
        return dict.__getitem__(self, key)

    def get(self: dict[str, Any], key: str, default: Any = None) -> Any:
        if key not in self:
            explain(key)
        return dict.get(self, key, default)

    for method in (__getitem__, get):
        if method.__name__ not in vars(cls):
            setattr(cls, method.__name__, method)
    return cls


# Functions and methods


def get_invoke_opts_defaults() -> pulumi.InvokeOptions:
    """Returns the options that choose this package's plugin for a function."""
    _prepare_runtime()
    return pulumi.InvokeOptions(version=get_version(), plugin_download_url=get_plugin_download_url())


def invoke(
    token: str,
    args: pulumi.Inputs,
    opts: pulumi.InvokeOptions | None,
    result: type | None = None,
    *,
    single: bool = False,
) -> Any:
    """Calls a function and waits. It returns an instance of result, the only value if single, or else None."""
    opts = pulumi.InvokeOptions.merge(get_invoke_opts_defaults(), opts)
    value = pulumi.runtime.invoke(token, args, opts, result, package_ref()).value
    if single:
        return _sole_value(value)
    return value if result else None


def invoke_output(
    token: str,
    args: pulumi.Inputs,
    opts: pulumi.InvokeOptions | pulumi.InvokeOutputOptions | None,
    result: type | None = None,
    *,
    single: bool = False,
) -> pulumi.Output[Any]:
    """Calls a function once its arguments are known."""
    opts = pulumi.InvokeOutputOptions.merge(get_invoke_opts_defaults(), opts)
    output = pulumi.runtime.invoke_output(token, args, opts, result, package_ref())
    return output.apply(_sole_value) if single else output


def _sole_value(result: Any) -> Any:
    """Reads a result that is no object. The runtime's invoke_single, which does the same, came only in Pulumi 3.174."""
    return next(iter(result.values()), None) if isinstance(result, dict) else result


def awaited(result: Any, plain_type: type[_T]) -> Generator[Any, None, _T]:
    """Implements __await__ for a result that is already there. The copy that it gives is not awaitable."""
    yield from ()
    return plain_type(**vars(result))


def call(tok: str, props: pulumi.Inputs, res: pulumi.Resource, typ: type | None = None) -> pulumi.Output[Any]:
    """Calls a method of a resource."""
    return pulumi.runtime.call(tok, props, res, typ, package_ref())


def call_plain(
    tok: str, props: pulumi.Inputs, res: pulumi.Resource | None = None, typ: type | None = None
) -> Any:
    """Calls a method whose result is never unknown or secret, and waits for it."""
    output = pulumi.runtime.call(tok, props, res, typ, package_ref())

    async def result() -> Any:
        if not await output.is_known():
            raise AssertionError(f"the provider gave an unknown result for the plain method {tok}")
        if await output.is_secret():
            raise AssertionError(f"the provider gave a secret result for the plain method {tok}")
        return await output.future()

    return _sync_await(asyncio.ensure_future(result()))


def lift_output_func(func: Callable[..., Any]) -> Callable[[_F], _F]:
    """Returns a decorator that replaces a stub with the Output form of func."""

    def output_form(*args: Any, opts: pulumi.InvokeOptions | None = None, **kwargs: Any) -> pulumi.Output[Any]:
        named = inspect.signature(func).bind(*args, **kwargs)
        inputs: pulumi.Output[Any] = pulumi.Output.from_input([list(named.args), named.kwargs])
        return inputs.apply(lambda known: func(*known[0], opts=opts, **known[1]))

    def replace(stub: Any) -> Any:
        return functools.wraps(stub)(output_form)

    return replace

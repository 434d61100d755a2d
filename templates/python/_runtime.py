"""Pulumi's runtime as it was when this package was imported. Generated files import this as `pulumi`.

Their classes are defined on first use, which may be in a test that has patched `pulumi.Output` or
`pulumi.CustomResource`. A class that was made from the mock would keep it for good.
"""

from typing import TYPE_CHECKING

import pulumi as _current
from pulumi import (
    Archive,
    Asset,
    ComponentResource,
    CustomResource,
    Input,
    InputType,
    InvokeOptions,
    InvokeOutputOptions,
    Output,
    ProviderResource,
    Resource,
    ResourceOptions,
    get,
    getter,
    input_type,
    output_type,
    set,
    type_token,
)

__all__ = [
    "Archive",
    "Asset",
    "ComponentResource",
    "CustomResource",
    "Input",
    "InputType",
    "InvokeOptions",
    "InvokeOutputOptions",
    "Output",
    "ProviderResource",
    "Resource",
    "ResourceOptions",
    "get",
    "getter",
    "input_type",
    "output_type",
    "set",
    "type_token",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        # A test may reach the rest through a generated file: mock.patch("pulumi_shed.box.pulumi.runtime.invoke").
        if name.startswith("__"):
            raise AttributeError(name)
        return getattr(_current, name)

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

if TYPE_CHECKING:
    from pulumi import type_token
else:
    # This came in Pulumi 3.165, along with the only code that reads what it records.
    type_token = getattr(_current, "type_token", lambda token: lambda cls: cls)

    def __getattr__(name: str) -> object:
        # A test may reach the rest through a generated file: mock.patch("pulumi_shed.box.pulumi.runtime.invoke").
        if name.startswith("__"):
            raise AttributeError(name)
        return getattr(_current, name)

"""The runtime infers the schema of a component that takes nested and recursive TypedDicts, with only the outermost imported."""

import json
import typing

import pulumi
from pulumi.provider.experimental.component import ComponentProvider
from pulumi_shed.store import LidArgsDict, ShelfArgsDict


class KitArgs(typing.TypedDict):
    lid: pulumi.Input[LidArgsDict]
    shelf: pulumi.Input[ShelfArgsDict]


class Kit(pulumi.ComponentResource):
    def __init__(self, name: str, args: KitArgs, opts=None):
        super().__init__("kit:index:Kit", name, {}, opts)


types = {token.removeprefix("kit:index:"): t["properties"] for token, t in json.loads(ComponentProvider([Kit], "kit").schema)["types"].items()}
assert sorted(types) == [name + "ArgsDict" for name in ("Hinge", "Lid", "Peg", "Pin", "Shelf", "Tray")], sorted(types)
assert types["HingeArgsDict"]["pins"]["items"]["$ref"] == "#/types/kit:index:PinArgsDict"
assert types["PinArgsDict"]["length"]["description"] == "In millimetres."
assert types["ShelfArgsDict"]["shelves"]["items"]["$ref"] == "#/types/kit:index:ShelfArgsDict"
assert types["TrayArgsDict"]["shelf"]["$ref"] == "#/types/kit:index:ShelfArgsDict"
assert types["ShelfArgsDict"]["size"]["$ref"] == "/shed/v1.2.3/schema.json#/types/shed:store:Size"

from typing import Any

import engine
import pulumi_shed as shed

WIRE = "class from lambda async default delete function type func range str int list property builtins self"
wire = {name: "for " + name for name in WIRE.split()}
named: dict[str, Any] = {k + "_" if k in ("class", "from", "lambda", "async") else k: v for k, v in wire.items()}

box = shed.Box("box", lid=shed.LidArgs(**named), **named)
assert engine.sent(box) == {**wire, "lid": wire}
assert engine.sent(shed.Box("from-args", shed.BoxArgs(**named))) == wire
assert engine.sent(shed.Box.get("found", "id", **named)) == wire
assert {name: engine.value(getattr(box, name)) for name in named} == named

for result in (shed.get_box(**named), engine.value(shed.get_box_output(**named)), engine.value(box.lid)):
    assert {name: getattr(result, name) for name in named} == named
assert engine.last_call() == ("shed:index:getBox", wire)

text: str | None = shed.get_box(str="typed").str
assert text == "typed"

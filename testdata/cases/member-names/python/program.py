from typing import Any

import engine
import pulumi_shed as shed

wire = {name: "for " + name for name in ("get", "constructor", "apply", "items", "keys", "values")}
named: dict[str, Any] = {**wire, "element_type": "e", "apply_t": "t"}
wire |= {"elementType": "e", "applyT": "t", "getProvider": "p"}

box = shed.Box("box", lid=shed.LidArgs(get_provider="p", hinge_side="h", **named), get_provider_="p", **named)
assert engine.sent(box) == {**wire, "lid": {**wire, "hingeSide": "h"}}
assert {name: engine.value(getattr(box, name)) for name in named} == named
assert engine.value(box.get) == "for get"
assert engine.value(box.get_provider_) == "p"
assert box.get_provider("shed:index:Box") is None

lid = engine.value(box.lid)
assert lid is not None
assert {name: getattr(lid, name) for name in named} == named
assert (lid.get_provider, lid.hinge_side) == ("p", "h")

found = shed.Box.get("found", "box-1", get="g")
assert engine.request(found).id == "box-1"
assert engine.value(found.get) == "g"

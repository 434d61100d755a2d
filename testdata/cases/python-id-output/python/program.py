import engine
import pulumi_shed as shed

engine.outputs["box"] = {"URN": "u"}
box = shed.Box("box", id="mine")
assert engine.sent(box) == {"Id": "mine"}
assert [engine.value(output) for output in (box.id, box.id_, box.urn_)] == ["box-id", "mine", "u"]
assert engine.value(box.urn).startswith("urn:pulumi:")
assert engine.sent(shed.Box("args", shed.BoxArgs(id="mine"))) == {"Id": "mine"}

found = shed.Box.get("found", "the-id", id_="mine", urn="u")
assert engine.sent(found) == {"Id": "mine", "URN": "u"}
assert [engine.value(output) for output in (found.id, found.id_, found.urn_)] == ["the-id", "mine", "u"]

engine.outputs["kit"] = {"ID": "k", "Urn": "u"}
kit = shed.Kit("kit")
assert [engine.value(output) for output in (kit.id, kit.urn_)] == ["k", "u"]

import engine
import pulumi_shed as shed

values = {"_rev": "1", "__kind": "k"}
box = shed.Box("box", _rev="1", kind_="k", lid=shed.LidArgs(_rev="1", kind_="k"))
assert engine.sent(box) == {**values, "lid": values}
assert (engine.value(box._rev), engine.value(box.kind_)) == ("1", "k")
assert not [name for name in dir(box) + dir(shed.LidArgs) if name.startswith(("_Box_", "_Lid"))]

import engine
import pulumi
import pulumi_shed as shed

assert shed.default_label() == "fragile"
assert shed.shout("a") == "A"
assert engine.value(shed.shout_output(pulumi.Output.from_input("b"))) == "B"

crate = shed.store.Crate("crate", lid=shed.store.LidArgs(label="l"))
assert engine.sent(crate) == {"lid": {"label": "l"}}
assert engine.request(crate).version == "1.0.0"
assert isinstance(engine.value(shed.Rack("rack", crate=crate).crate), shed.store.Crate)

import engine
import pulumi_shed as shed
from pulumi_shed.box import BoxArgs

for cls in (shed.Box, shed.BoxArgs, shed.BoxState, shed.BoxArray, shed.BoxMap):
    assert engine.request(cls(cls.__name__)).type == "shed:index:" + cls.__name__

assert shed.BoxInitArgs is BoxArgs
assert engine.sent(shed.Box("box", shed.BoxInitArgs(label="a"))) == {"label": "a"}
assert engine.sent(shed.Box.get("found", "id", label="b")) == {"label": "b"}

import engine
import pulumi_shed as shed

for cls in (shed.Index, shed.Utilities, shed.Init, shed.Doc, shed.Outputs):
    assert engine.request(cls(cls.__name__, label="a")).type == "shed:index:" + cls.__name__
assert engine.value(shed.Box("box", lid={"label": "a"}).lid) == shed.outputs.Lid(label="a")

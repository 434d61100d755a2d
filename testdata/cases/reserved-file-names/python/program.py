import engine
import pulumi_shed as shed

for cls in (shed.Index, shed.Utilities, shed.Init, shed.Doc, shed.Outputs):
    assert engine.request(cls(cls.__name__, label="a")).type == "shed:index:" + cls.__name__
assert engine.value(shed.Box("box", lid={"label": "a"}).lid) == shed.outputs.Lid(label="a")

for token, device in {"index:Aux": shed.Aux, "index:Com0": shed.Com0, "aux_:Box": shed.aux_.Box, "lpt0:Box": shed.lpt0_.Box}.items():
    assert engine.request(device("it")).type == "shed:" + token
assert engine.value(shed.con_.Aux("b", prn={"label": "p"}, port=shed.con_.Lpt1.WIDE).prn) == shed.con_.outputs.Prn(label="p")
assert shed.nul.__name__ == "nul"
assert shed.con_.WIDTH == 80

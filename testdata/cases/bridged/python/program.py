import engine
import pulumi_shed as shed

v1 = shed.store.v1
box = v1.Box("box", lid=v1.BoxLidArgs(label="a"), size=3)
assert engine.request(box).type == "shed:store.v1/box:Box"
assert engine.sent(box) == {"lid": {"label": "a"}, "size": 3}
assert engine.value(box.lid) == v1.outputs.BoxLid(label="a")

result = v1.get_box(v1.GetBoxFilterArgs(text="t"))
assert result.filter == v1.outputs.GetBoxFilterResult(text="t")

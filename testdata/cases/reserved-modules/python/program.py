import engine
import pulumi
import pulumi_shed as shed

boxes = {
    "index": shed.Box,
    "types": shed.types.Box,
    "config": shed.config.Box,
    "input": shed.input.Box,
    "internal": shed.internal.Box,
    "utilities": shed.utilities.Box,
    "outputs": shed.outputs_.Box,
}
for module, cls in boxes.items():
    assert engine.request(cls(module)).type == f"shed:{module}:Box"

pulumi.runtime.set_config("shed:zone", "north")
assert shed.config.zone == "north"
assert engine.value(shed.Box("box", lid={"label": "a"}).lid) == shed.outputs.Lid(label="a")

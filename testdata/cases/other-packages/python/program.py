import engine
import pulumi_barn as barn
import pulumi_shed as shed

box = shed.Box(
    "box",
    bale=barn.loft.BaleArgs(),
    crop=barn.loft.Crop.HAY,
    stack=barn.loft.Stack("stack"),
    keeper=barn.Provider("keeper"),
)
sent = engine.sent(box)
assert (sent["bale"], sent["crop"], sent["stack"]["id"]) == ({"weight": 20}, "hay", "stack-id")
assert engine.value(box.bale) == barn.loft.outputs.Bale(weight=20)
assert engine.value(box.crop) is barn.loft.Crop.HAY
assert isinstance(engine.value(box.stack), barn.loft.Stack)
assert isinstance(engine.value(box.keeper), barn.Provider)

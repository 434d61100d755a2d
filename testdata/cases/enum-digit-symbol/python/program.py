import engine
import pulumi_shed as shed

sizes = {"SIZE_2X": "2x", "SIZE_10_5": "10.5", "ASTERISK": "*", "NONE": "None", "CLASS_": "class"}
assert {size.name: size.value for size in shed.Size} == sizes
assert {step.name: step.value for step in shed.Step} == {"STEP_1": -1, "ONE": 1, "STEP_20": 20}

box = shed.Box("box", size=shed.Size.ASTERISK, step=shed.Step.STEP_1)
assert engine.sent(box) == {"size": "*", "step": -1}
assert engine.value(box.step) is shed.Step.STEP_1

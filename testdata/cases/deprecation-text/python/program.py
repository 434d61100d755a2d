import warnings

import engine
import pulumi_shed as shed

MESSAGE = 'Use logs/*/today or C:\\users\\x1,\nnot """this""" or `${that}` 100%s "'

with warnings.catch_warnings(record=True) as caught:
    warnings.simplefilter("always")
    box = shed.Box("box", lid=shed.LidArgs(label="a"), grade=shed.Grade.LOW)
    assert engine.value(box.label) is None
    shed.get_box()

assert [str(warning.message) for warning in caught] == [MESSAGE] * 4
assert engine.logs == [f"{name} is deprecated: {MESSAGE}" for name in ("label", "Box", "label", "get_box")]

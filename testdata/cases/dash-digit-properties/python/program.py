import engine
import pulumi_shed as shed

values = {"max-age": "1", "3dMode": "2"}
box = shed.Box("box", max_age="1", _3d_mode="2", lid={"max_age": "1", "_3d_mode": "2"})
assert engine.sent(box) == {**values, "lid": values}
assert (engine.value(box.max_age), engine.value(box._3d_mode)) == ("1", "2")
lid = engine.value(box.lid)
assert lid and (lid.max_age, lid._3d_mode) == ("1", "2")

result = shed.get_box(max_age="1", _3d_mode="2")
assert engine.last_call() == ("shed:index:getBox", values)
assert (result.max_age, result._3d_mode) == ("1", "2")

assert engine.sent(shed.Box("flat", max_age="1")) == {"max-age": "1"}

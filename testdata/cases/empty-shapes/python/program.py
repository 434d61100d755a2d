import engine
import pulumi
import pulumi_shed as shed

assert engine.sent(shed.Bare("bare")) == {}
protected = pulumi.ResourceOptions(protect=True)
for box in (shed.Box("a", None, protected), shed.Box("b", None, opts=protected), shed.Box("c", args=None, opts=protected)):
    assert engine.request(box).protect
assert engine.sent(shed.Box("box", lid=shed.LidArgs())) == {"lid": {}}
assert engine.sent(shed.Box("from-dict", lid={})) == {"lid": {}}

assert shed.ping() is None
assert engine.last_call() == ("shed:index:ping", {})
shed.get_nothing()
assert engine.last_call() == ("shed:index:getNothing", {})

import engine
import pulumi_shed as shed

assert engine.sent(shed.Bare("bare")) == {}
assert engine.sent(shed.Box("box", lid=shed.LidArgs())) == {"lid": {}}
assert engine.sent(shed.Box("from-dict", lid={})) == {"lid": {}}

assert shed.ping() is None
assert engine.last_call() == ("shed:index:ping", {})
shed.get_nothing()
assert engine.last_call() == ("shed:index:getNothing", {})

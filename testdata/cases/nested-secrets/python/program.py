import engine
import pulumi
import pulumi_shed as shed
from engine import Secret

lock: shed.LockArgsDict = {"owner": "o", "code": "y"}
hidden = {"owner": "o", "code": Secret("y")}
instance = shed.LockArgs(owner="o", code="y")

box = shed.Box("box", code="x", lock=shed.LockArgs(code="", spare=instance), locks=[lock], by_name={"code": instance})
assert engine.sent(box) == {
    "code": Secret("x"),
    "lock": {"code": Secret(""), "spare": hidden},
    "locks": [hidden],
    "byName": {"code": hidden},
}
# The caller's own values are left as they were.
assert lock["code"] == instance.code == "y"

assert engine.sent(shed.Box("from-output", lock=pulumi.Output.from_input(lock))) == {"lock": hidden}
assert engine.sent(shed.Box("from-args", shed.BoxArgs(lock=instance))) == {"lock": hidden}
assert engine.sent(shed.Box.get("found", "id", code="x", lock=lock)) == {"code": Secret("x"), "lock": hidden}

keypad = shed.Box("keypad", guard={"kind": "keypad", "text": "1"})
assert engine.sent(keypad) == {"guard": {"kind": "keypad", "text": Secret("1")}}
assert engine.sent(shed.Box("sign", guard={"kind": "sign", "text": "2"})) == {"guard": {"kind": "sign", "text": "2"}}
assert engine.sent(shed.Box("text", guard="dog")) == {"guard": "dog"}

import engine
import pulumi_shed as shed
from engine import Secret

box = shed.Box("box", phrase="", pin=0, armed=False)
assert engine.sent(box) == {"phrase": Secret(""), "pin": Secret(0), "armed": Secret(False)}
assert engine.sent(shed.Box("bare")) == {}

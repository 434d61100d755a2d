import engine
import pulumi_shed as shed

box = shed.Box("box", root={"left": {"right": {}}, "right": {"left": {}}})
assert engine.sent(box) == {"root": {"left": {"right": {}}, "right": {"left": {}}}}

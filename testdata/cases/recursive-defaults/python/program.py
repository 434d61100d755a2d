import engine
import pulumi_shed as shed

# As in Pulumi's SDK, an argument class fills in its defaults and a dict does not.
node = shed.NodeArgs
box = shed.Box("box", root=node(next=node(), kids=[node()], by_name={"a": node()}))
leaf = {"weight": 1}
assert engine.sent(box) == {"root": {"weight": 1, "next": leaf, "kids": [leaf], "byName": {"a": leaf}}}

from_dict = shed.Box("from-dict", root={"next": {}, "kids": [{}], "by_name": {"a": {}}})
assert engine.sent(from_dict) == {"root": {"next": {}, "kids": [{}], "byName": {"a": {}}}}

import engine
import pulumi_shed as shed

lid = shed.LidArgs(ip_range="c", ip_range_="a", ip_underscore_range="b")
box = shed.Box("box", ip_range="c", ip_range_="a", ip_underscore_range="b", lid=lid)
values = {"ipRange": "a", "ip_range": "b", "IpRange": "c"}
assert engine.sent(box) == {**values, "lid": values}
assert [engine.value(output) for output in (box.ip_range_, box.ip_underscore_range, box.ip_range)] == ["a", "b", "c"]

from_dict = shed.Box("from-dict", lid={"ip_range": "c", "ip_range_": "a", "ip_underscore_range": "b"})
assert engine.sent(from_dict) == {"lid": values}

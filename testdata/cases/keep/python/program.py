import engine
import pulumi_shed as shed

assert engine.sent(shed.Lid("lid", shed.LidArgs(weight=2))) == {"weight": 2}
assert engine.sent(shed.Release("release", lid=shed.LidArgs_(width=1))) == {"lid": {"width": 1}}

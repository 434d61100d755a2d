import engine
import pulumi_shed as shed

values = ['a"b', "a'b", "C:\\new", "a\nb", "5%d"]
assert [sep.value for sep in shed.Sep] == values
assert [engine.sent(shed.Box(sep.name, sep=sep))["sep"] for sep in shed.Sep] == values

import engine
import pulumi_shed as shed

members = {op.name: engine.sent(shed.Box(op.name, op=op))["op"] for op in shed.Op}
assert members == {"LESS": "<", "GREATER": ">", "OP_": "<=", "GREATER_EQUAL": ">=", "EMPTY": ""}

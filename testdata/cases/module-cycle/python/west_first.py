import engine
from pulumi_shed.west import Box, Grade

lid = engine.value(Box("box", lid={"grade": Grade.HIGH}).lid)
assert lid and lid.grade is Grade.HIGH
assert type(lid).__module__ == "pulumi_shed.east.outputs"

import engine
from pulumi_shed.east import Box, Grade
from pulumi_shed.west import LidArgs

lid = engine.value(Box("box", lid=LidArgs(grade=Grade.LOW)).lid)
assert lid and lid.grade is Grade.LOW

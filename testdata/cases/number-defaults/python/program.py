import engine
import pulumi_shed as shed

values = {"tiny": 1e-9, "fine": 0.123456789012, "whole": 2, "huge": 1e21, "zero": 0, "off": False, "blank": ""}
assert engine.sent(shed.Box("box")) == values
assert engine.sent(shed.Box("from-args", shed.BoxArgs())) == values

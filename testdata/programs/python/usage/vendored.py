"""The SDK works as vendor.tools, where its own name cannot be imported."""

import importlib.util
import sys

import engine
import load_all
from vendor import tools

assert importlib.util.find_spec("pulumi_shed") is None

box = tools.store.Box("box", lid={"max_load": 3, "hinge": tools.store.HingeArgs(pin_count=2)}, shelf={"peg": {"hole_count": 1}})
assert engine.sent(box) == {"lid": {"maxLoad": 3, "hinge": {"pinCount": 2}}, "shelf": {"peg": {"holeCount": 1}}}
assert isinstance(engine.value(box.lid).hinge, tools.store.outputs.Hinge)
assert tools.store.get_box(lid={"max_load": 4}).lid.max_load == 4
assert "vendor.tools.store._dicts" not in sys.modules, "only a program that names a TypedDict pays for them"
load_all.check("vendor.tools")

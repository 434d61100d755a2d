import importlib

import engine
import pulumi
import pulumi_shed as shed

# Importing a function's file first must not put the file in the function's place.
importlib.import_module("pulumi_shed.get_lid")
assert shed.get_lid("a").label == "a"
lid: shed.Lid = engine.value(shed.get_lid_output(pulumi.Output.from_input("b")))
assert (type(lid), lid.label) == (shed.Lid, "b")
assert engine.calls[-1].version == "1.0.0"

engine.results["shed:index:join"] = {"result": "a-b"}
joined: str = shed.join("-", ["a", "b"])
assert joined == engine.value(shed.join_output("-", ["a", "b"])) == "a-b"
assert engine.last_call() == ("shed:index:join", {"separator": "-", "parts": ["a", "b"]})

engine.results["shed:index:listSizes"] = {"result": [1, 2]}
assert shed.list_sizes() == [1, 2]

assert engine.value(shed.watch_output("w")).label == "w"
assert not callable(vars(shed).get("watch"))

assert shed.reset(hard=False) is None
assert engine.last_call() == ("shed:index:reset", {"hard": False})

assert shed.find_box(shed.Filter(text="t")).zone == "north"
assert engine.last_call()[1] == {"filter": {"limit": 10, "text": "t"}, "zone": "north"}

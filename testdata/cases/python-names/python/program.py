import engine
import pulumi
import pulumi_shed as shed

wire = {"resourceName": "r", "opts": "o", "args": "a", "_name": "n", "_inputs": "i", "super": "s", "exists": "e"}
box = shed.Box("box", resource_name_="r", opts_="o", args="a", name_="n", _inputs="i", super="s", exists="e")
assert engine.sent(box) == wire
args = shed.BoxArgs(resource_name="r", opts="o", args="a", name_="n", _inputs="i", super="s", exists="e")
assert engine.sent(shed.Box("from-args", args)) == wire
assert [engine.value(output) for output in (box.resource_name, box.opts, box.name_, box.exists)] == ["r", "o", "n", "e"]
assert engine.value(shed.Box.exists("box-id")) is True

engine.results["shed:index:Box/get"] = {"str": "s"}
assert engine.value(box.get(int=1)).str == "s"
assert engine.sent(shed.Box.get_("found", "box-1", id_="i", opts_="o")) == {"ID": "i", "opts": "o"}

lid = engine.value(shed.Box("with-lid", lid={"property": "p", "dict": {"a": "b"}}).lid)
assert lid == shed.outputs.Mapping(property="p", dict={"a": "b"})
assert engine.value(shed.Sequence("sequence", steps=["a"]).steps) == ["a"]

engine.results["shed:index:list"] = {"result": ["a"]}
assert shed.list("k", opts_="o") == ["a"]
assert engine.last_call()[1] == {"__kind": "k", "opts": "o"}

provider = shed.Provider("provider", package_="p")
assert (provider.package, engine.value(provider.package_)) == ("shed", "p")

pulumi.runtime.set_config("shed:vars", "v")
assert (shed.config.vars, shed.config.str) == ("v", None)

import engine
import pulumi
import pulumi_shed as shed
from pulumi.runtime import rpc

box = shed.store.Box("box", lids=[{"size": 1}])
request = engine.request(box)
assert engine.sent(box) == {"kind": "box", "lids": [{"size": 1}]}
assert [alias.spec.type for alias in request.aliases] == ["shed:index:Crate"]
assert list(request.replaceOnChanges) == ["label", "lids[*].size"]
assert (request.version, request.pluginDownloadURL) == ("1.0.0", "https://example.com/plugins")

reference = {rpc._special_sig_key: rpc._special_resource_sig, "urn": engine.value(box.urn), "id": "box-id"}
engine.outputs["rack"] = {"first": box}
rack = shed.Rack(
    "rack",
    slots=2,
    names=["a"],
    top=shed.ShelfArgs(kind="shelf"),
    fitting={"kind": "hook", "load": 1.5},
    manual=pulumi.StringAsset("read me"),
    box=box,
)
sent = engine.sent(rack)
assert engine.request(rack).remote
assert sent.pop("manual")["text"] == "read me"
assert sent == {
    "slots": 2,
    "names": ["a"],
    "top": {"kind": "shelf", "depth": 30},
    "fitting": {"kind": "hook", "load": 1.5},
    "box": reference,
}
assert isinstance(engine.value(rack.first), shed.store.Box)
assert engine.failure(shed.Rack, "found", slots=1, opts=pulumi.ResourceOptions(id="x")).startswith("ValueError")

engine.results["shed:index:Rack/measure"] = {"width": 1.5, "height": 2}
size: shed.Rack.MeasureResult = engine.value(rack.measure(unit="m"))
assert (size.width, size.height) == (1.5, 2)
token, args = engine.last_call()
assert (token, args["unit"], args["__self__"]["urn"]) == ("shed:index:Rack/measure", "m", engine.value(rack.urn))

engine.results["shed:index:Rack/count"] = {"total": 7}
total: int = engine.value(rack.count())
assert repr(total) == "7"

engine.results["shed:index:Rack/pick"] = {"res": reference}
picked: shed.store.Box = rack.pick()
assert engine.value(picked.kind) == "box"

import engine
import farm_shed as shed

box = shed.Box("box")
assert engine.request(box).packageRef == "mock-uuid"
package = engine.calls[0]
assert (package.name, package.version) == ("barn", "2.0.0")
parameters = package.parameterization
assert (parameters.name, parameters.version, parameters.value) == ("shed", "1.0.0", b"shed")

engine.results["shed:index:Box/open"] = {"label": "a"}
assert engine.value(box.open()).label == "a"
assert shed.get_box("b").label == "b"
assert engine.value(shed.Box.exists("box-id"))
assert [call.packageRef for call in engine.calls[-3:]] == ["mock-uuid"] * 3

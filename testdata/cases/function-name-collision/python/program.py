import engine
import pulumi_shed as shed

assert shed.get_lid("a").label == "a"
assert engine.last_call()[0] == "shed:index:getLid"
assert engine.value(shed.get_lid_output_("b")).label == "b"
assert engine.last_call()[0] == "shed:index:getLid"
assert shed.get_lid_output("c").label == "c"
assert engine.last_call()[0] == "shed:index:getLidOutput"
assert engine.value(shed.get_lid_output_output("d")).label == "d"
assert engine.last_call()[0] == "shed:index:getLidOutput"

engine.results["shed:index:getBox"] = {"hits": [{"note": "n"}]}
result: shed.GetBoxResult = shed.get_box()
assert result.hits == [shed.outputs.GetBoxResult(note="n")]
assert not isinstance(result, shed.outputs.GetBoxResult)

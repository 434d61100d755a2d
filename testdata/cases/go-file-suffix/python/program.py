import engine
import pulumi_shed as shed

for cls in (shed.Box_test, shed.Box_windows, shed.Box_linux):
    assert engine.request(cls(cls.__name__)).type == "shed:index:" + cls.__name__
assert (shed.get_arm("a").label, shed.run_test("b").label) == ("a", "b")

import engine
import pulumi
import pulumi_shed as shed

wall = shed.Wall(
    "wall",
    fitting={"kind": "shelf", "board_count": 2},
    vague=shed.HookArgs(kind="hook"),
    light=shed.Switch.OFF,
    grade=shed.Grade.LOW,
)
sent = engine.sent(wall)
assert sent == {"fitting": {"kind": "shelf", "boardCount": 2}, "vague": {"kind": "hook"}, "light": False, "grade": "low"}
assert sent["light"] is False
assert engine.value(wall.fitting) == shed.outputs.Shelf(kind="shelf", board_count=2)
assert type(engine.value(wall.vague)) is dict
assert type(engine.value(wall.grade)) is str

hook: shed.HookDict = {"kind": "hook", "max_load": 1}
shelf: shed.ShelfDict = {"kind": "shelf", "board_count": 2, "hooks": {"max_load": hook}}
on_wire = {"kind": "shelf", "boardCount": 2, "hooks": {"max_load": {"kind": "hook", "maxLoad": 1}}}
shed.check([shelf, shed.Hook(kind="hook", max_load=3)], vague={"max_load": "a", "other": "b"})
assert engine.last_call()[1] == {"fittings": [on_wire, {"kind": "hook", "maxLoad": 3}], "vague": {"max_load": "a", "other": "b"}}

engine.value(shed.check_output(pulumi.Output.from_input([shelf])))
assert engine.last_call()[1] == {"fittings": [on_wire]}

many = shed.Rail("many", label=["a", pulumi.Output.from_input("b")], hooks=[{"kind": "hook", "max_load": 1}], note={"a_b": "c"}, extra=[1])
assert engine.sent(many) == {"label": ["a", "b"], "hooks": [{"kind": "hook", "maxLoad": 1}], "note": {"a_b": "c"}, "extra": [1]}
assert engine.value(many.label) == ["a", "b"]
assert engine.value(many.note) == {"a_b": "c"}
hooks = engine.value(many.hooks)
assert isinstance(hooks, list) and hooks[0].max_load == 1

one = shed.Rail("one", label="a", hooks=shed.HookArgs(kind="hook", max_load=2), note="n")
assert engine.sent(one) == {"label": "a", "hooks": {"kind": "hook", "maxLoad": 2}, "note": "n"}
assert (engine.value(one.label), engine.value(one.note)) == ("a", "n")
assert isinstance(engine.value(one.hooks), shed.outputs.Hook)

import engine
import pulumi
import pulumi_shed as shed
from engine import Secret

wall = shed.Wall(
    "wall",
    fitting={"kind": "shelf", "board_count": 2},
    corners=[{"top_fitting": {"kind": "hook", "max_load": 1, "pin_code": "1234"}}, shed.CornerArgs(top_fitting=shed.HookArgs(kind="hook", max_load=2))],
    exists="yes",
)
assert engine.sent(wall) == {
    "fitting": {"kind": "shelf", "boardCount": 2},
    "corners": [{"topFitting": {"kind": "hook", "maxLoad": 1, "pinCode": Secret("1234")}}, {"topFitting": {"kind": "hook", "maxLoad": 2}}],
    "exists": "yes",
}
assert engine.value(wall.fitting) == {"kind": "shelf", "boardCount": 2}
corners = engine.value(wall.corners)
assert corners and corners[1].top_fitting == {"kind": "hook", "maxLoad": 2}
assert engine.is_secret(wall.corners)
assert engine.value(wall.exists) == "yes"
assert isinstance(vars(shed.Wall)["exists"], property) and not callable(shed.Wall.exists)

found = shed.Wall.get("found", "id", fitting=pulumi.Output.from_input(shed.ShelfArgsDict(kind="shelf", board_count=3)))
assert engine.sent(found) == {"fitting": {"kind": "shelf", "boardCount": 3}}

engine.results["shed:index:weigh"] = {"result": 2.5}
assert (shed.weigh(), engine.value(shed.weigh_output())) == (2.5, 2.5)

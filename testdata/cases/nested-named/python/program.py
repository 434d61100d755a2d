import engine
import pulumi_shed as shed

lid, low = shed.LidArgs(label="x"), shed.Grade.LOW
box = shed.Box(
    "box",
    a={"aB": [lid]},
    b=[{"a_b": low}],
    c=[{"aB": {"c_d": {"label": "x"}}}],
    d=[[[lid]]],
    e={"aB": [[low]]},
)
assert engine.sent(box) == {
    "a": {"aB": [{"label": "x"}]},
    "b": [{"a_b": "low"}],
    "c": [{"aB": {"c_d": {"label": "x"}}}],
    "d": [[[{"label": "x"}]]],
    "e": {"aB": [["low"]]},
}
a, c, d, e = engine.value(box.a), engine.value(box.c), engine.value(box.d), engine.value(box.e)
assert a and c and d and e
assert [type(leaf) for leaf in (a["aB"][0], c[0]["aB"]["c_d"], d[0][0][0])] == [shed.outputs.Lid] * 3
assert e["aB"][0][0] is low

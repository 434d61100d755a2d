import engine
import pulumi_shed as shed

box = shed.Box("box", a=[[[1.5]]], b={"aB": {"c_d": ["x"]}}, c={"a": {"b": {"cD": [None, 1]}}})
values = {"a": [[[1.5]]], "b": {"aB": {"c_d": ["x"]}}, "c": {"a": {"b": {"cD": [None, 1]}}}}
assert engine.sent(box) == values
assert {"a": engine.value(box.a), "b": engine.value(box.b), "c": engine.value(box.c)} == values

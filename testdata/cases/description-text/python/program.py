import engine
import pulumi_shed as shed

TEXT = 'Matches logs/*/today, """ and C:\\new\\x1\\users; ends with "'

assert vars(shed.BoxArgs)["label"].__doc__ == TEXT
assert shed.Grade.__doc__ == TEXT
assert shed.Box.__doc__ == TEXT
assert TEXT in str(shed.get_box.__doc__)
assert shed.outputs.Lid.__doc__ == "Ends with a backslash \\"
assert engine.sent(shed.Box("box", label="a")) == {"label": "a"}

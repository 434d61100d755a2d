import engine
import pulumi_shed as shed

box = shed.store.BoxArgs("box", lid={"grade": shed.store.Grade.LOW})
assert engine.sent(box) == {"lid": {"grade": "low"}}
assert shed.config.zone is None
assert engine.request(shed.Provider("provider")).type == "pulumi:providers:shed"

assert not {"Box", "get_box", "HingeArgs"} & set(dir(shed.store))
assert "yard" not in dir(shed)

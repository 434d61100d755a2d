import engine
import pulumi
import pulumi_shed as shed
from engine import Secret

box = shed.Box("box", code="x", lock={"owner": "o", "code": "y"})
assert engine.sent(box) == {"code": Secret("x"), "lock": {"owner": "o", "code": "y"}}

pulumi.runtime.set_config("shed:masterCode", "m")
code: str | None = shed.config.master_code
assert code == "m"

import os

import engine
import pulumi_shed as shed

assert engine.sent(shed.Box("unset")) == {"size": 1}
os.environ["SHED_SIZE"] = "5417"
assert engine.sent(shed.Box("set")) == {"size": "5417"}

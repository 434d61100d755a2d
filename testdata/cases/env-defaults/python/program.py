import os

import engine
import pulumi_shed as shed

DEFAULTS = {"strict": True, "retries": 3, "ratio": 0.5, "zone": "north"}
assert engine.sent(shed.Box("unset")) == DEFAULTS

os.environ.update(SHED_STRICT="false", SHED_RETRIES="0", SHED_RATIO="0", SHED_ZONE="south", SHED_TAG="t")
assert engine.sent(shed.Box("falsy")) == {"strict": False, "retries": 0, "ratio": 0, "zone": "south", "tag": "t"}
assert engine.sent(shed.Box("from-args", shed.BoxArgs())) == engine.sent(shed.Box("from-keywords"))

os.environ.update(SHED_STRICT="true", SHED_RETRIES="7", SHED_RATIO="1.5")
explicit = shed.Box("explicit", strict=False, retries=0, ratio=0, zone="", tag="")
assert engine.sent(explicit) == {"strict": False, "retries": 0, "ratio": 0, "zone": "", "tag": ""}

os.environ.update(SHED_ZONE="", SHED_TAG="")
for text in ("", "7.5x", "1_0", "nan", "1e999"):
    os.environ.update(SHED_STRICT=text, SHED_RETRIES=text, SHED_RATIO=text)
    assert engine.sent(shed.Box("unparsed " + text)) == DEFAULTS

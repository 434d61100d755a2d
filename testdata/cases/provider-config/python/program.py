import os

import engine
import pulumi
import pulumi_shed as shed
from engine import Secret
from pulumi_shed import config

assert engine.sent(shed.Provider("bare")) == {"zone": "north", "strict": "true", "retries": "3"}
assert (config.zone, config.strict, config.retries, config.token) == ("north", True, 3, None)
assert {"zone", "token"} <= set(dir(config))

os.environ.update(SHED_TRIES="many", SHED_RETRIES="0", SHED_LEVEL="0", SHED_TOKEN="t")
provider = shed.Provider("full", strict=False, grade=shed.Grade.LOW, proxy=shed.ProxyArgs(host="h"), tags=["a"])
assert engine.sent(provider) == {
    "zone": "north",
    "strict": "false",
    "retries": "0",
    "grade": "low",
    "level": "0",
    "proxy": '{"host": "h", "port": 8080}',
    "tags": '["a"]',
    "token": Secret("t"),
}
assert (config.retries, config.token) == (0, "t")

for key, text in {"zone": "", "strict": "false", "retries": "5", "tags": '["a"]'}.items():
    pulumi.runtime.set_config("shed:" + key, text)
assert (config.zone, config.strict, config.retries, config.tags) == ("", False, 5, '["a"]')

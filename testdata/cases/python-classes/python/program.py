import engine
import pulumi_shed as shed
from pulumi_shed.core.v1.Pod import Pod

v1 = shed.core.v1
assert v1.Pod is Pod
assert engine.sent(Pod("pod", v1.PodInitArgs(template=v1.PodArgs(host_name="h")))) == {"template": {"hostName": "h"}}
assert engine.sent(Pod("from-dict", template={"host_name": "h"})) == {"template": {"hostName": "h"}}
assert "PodArgsDict" not in dir(v1)
assert "config" not in dir(shed)
assert engine.logs == []

import pulumi_shed.store.box
from pulumi_shed.store import Box

assert pulumi_shed.store.Box is pulumi_shed.store.box.Box is Box

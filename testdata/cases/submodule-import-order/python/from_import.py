import sys

from pulumi_shed.store import Box

assert sys.modules["pulumi_shed"].store.box.Box is Box

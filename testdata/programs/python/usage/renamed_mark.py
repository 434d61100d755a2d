"""If the runtime renames a private mark that the SDK reads, a call fails and sends nothing. The argument names the mark."""

import sys

import engine
import pulumi_shed as shed
from pulumi import _types

setattr(_types, sys.argv[1], getattr(_types, sys.argv[1]) + "_renamed")
try:
    shed.store.get_box(lid={"max_load": 3})
except RuntimeError as error:
    assert "pulumi_shed cannot read argument classes" in str(error), error
assert not engine.calls

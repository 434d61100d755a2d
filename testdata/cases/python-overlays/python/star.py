from pulumi_shed import *

assert {"shout", "Rack", "get_box", "store"} <= set(globals())
assert "TYPE_CHECKING" not in globals()

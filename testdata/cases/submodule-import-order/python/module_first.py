import importlib

import pulumi_shed

cls = pulumi_shed.store.Box
assert importlib.import_module("pulumi_shed.store.box").Box is cls

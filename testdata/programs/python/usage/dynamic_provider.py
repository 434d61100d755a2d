"""A dynamic provider that holds any part of the SDK can be serialized, always to the same text, and runs in a fresh process."""

import subprocess
import sys

import pulumi_shed as shed
from pulumi.dynamic import CreateResult, ResourceProvider
from pulumi.dynamic.dynamic import serialize_provider
from pulumi_shed import config, store
from pulumi_shed.store import Size, box, get_box, outputs


class Painter(ResourceProvider):
    def __init__(self):
        self.lid = store.LidArgs(max_load=3)
        self.size = Size.SMALL

    def create(self, props):
        values = [shed.Finish.MATT.value, store.Size.LARGE.value, self.size is Size.SMALL, self.lid.max_load, config.region]
        return CreateResult("1", {"values": [*values, outputs.Lid(max_load=4).max_load, box.Box.__name__, get_box.__name__]})


text = serialize_provider(Painter())
assert shed.Rack and store.HingeArgs and outputs.Hinge
assert serialize_provider(Painter()) == text, "the text depends on what the program has loaded"

LOAD = f"import base64, sys, dill; sys.path[:] = {sys.path!r}; print(dill.loads(base64.b64decode(input())).create({{}}).outs['values'])"
loaded = subprocess.run([sys.executable, "-B", "-c", LOAD], input=text, stdout=subprocess.PIPE, text=True, check=True)
assert loaded.stdout.strip() == str(["matt", "large", True, 3, "north", 4, "Box", "get_box"]), loaded.stdout

"""Runs up on a stack with a resource of each package, and prints the counts of the changes."""

import json

import pulumi
from pulumi import automation
from pulumi_hay_loft import Bale
from pulumi_shed import Box


def program():
    box = Box("box", label="nails")
    pulumi.export("label", Bale("bale", label=box.label).label)


stack = automation.create_or_select_stack("dev", "e2e", program, opts=automation.LocalWorkspaceOptions(work_dir="."))
print(json.dumps(stack.up().summary.resource_changes))

"""Runs up or preview on a stack with a secret in each place, and prints what the engine shows."""

import sys

import pulumi
import pulumi_vault as vault
from pulumi import automation


def lock(place):
    return {"owner_name": "ann", "pin_code": f"hush-{place}"}


def program():
    provider = vault.Provider("other", proxy=lock("provider"))
    safe = vault.Safe("safe", locks=[lock("input")], opts=pulumi.ResourceOptions(provider=provider))
    found = vault.Safe.get("found", "id", locks=[lock("lookup")])
    room = vault.Room("room", lock=lock("component"))
    pulumi.export("issued", safe.issued.pin_code)
    pulumi.export("found", found.issued.pin_code)
    pulumi.export("room", room.key)
    pulumi.export("opened", room.open(word="hush-argument").key)
    pulumi.export("cut", vault.get_key_output().key)


stack = automation.create_or_select_stack("dev", "e2e", program, opts=automation.LocalWorkspaceOptions(work_dir="."))
print(getattr(stack, sys.argv[1])(diff=True).stdout)

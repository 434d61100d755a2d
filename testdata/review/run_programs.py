"""Runs the named programs against mocks, and prints a line for each one that raises."""

import asyncio
import os
import runpy
import sys
from typing import Any

import pulumi


class Mocks(pulumi.runtime.Mocks):
    def new_resource(
        self, args: pulumi.runtime.MockResourceArgs
    ) -> tuple[str, dict[Any, Any]]:
        return args.name, args.inputs

    def call(
        self, args: pulumi.runtime.MockCallArgs
    ) -> tuple[dict[Any, Any], list[tuple[str, str]]]:
        return args.args, []


asyncio.set_event_loop(asyncio.new_event_loop())
sys.path.insert(0, os.getcwd())
pulumi.runtime.set_mocks(Mocks())
for program in sys.argv[1:]:
    try:
        runpy.run_path(program)
    except Exception as error:  # noqa: BLE001
        print(f"{program}: {error!r}", flush=True)

# The programs are judged by what they raise themselves, so pending registrations are dropped.
os._exit(0)

"""Prints the version of the plugin that a resource of the installed SDK asks for."""

import asyncio
import sys

import pulumi

sys.path.insert(0, ".")
asyncio.set_event_loop(asyncio.new_event_loop())


class Engine(pulumi.runtime.Mocks):
    def new_resource(self, args):
        return args.name, {}

    def call(self, args):
        return {}


class Monitor(pulumi.runtime.mocks.MockMonitor):
    def RegisterResource(self, request):
        if request.custom:
            print(request.version)
        return super().RegisterResource(request)


@pulumi.runtime.test
def program():
    from pulumi_shed.loft import Ladder

    return Ladder("ladder").id


pulumi.runtime.set_mocks(Engine(), monitor=Monitor(Engine()))
program()

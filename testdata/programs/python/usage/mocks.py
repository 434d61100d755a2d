"""A mock that is active when a name is first used does not outlive its test. The argument chooses the mock."""

import contextlib
import sys
from unittest import mock

import engine
import pulumi
import pulumi_shed as shed


def first_use():
    return shed.Rack, shed.PegArgs, shed.PegArgsDict, shed.outputs.Peg, shed.Finish, shed.store.get_box, shed.config.region


@contextlib.contextmanager
def whole_runtime():
    with mock.patch.multiple(pulumi, **dict.fromkeys(pulumi.__all__, mock.DEFAULT)):
        yield


@contextlib.contextmanager
def in_their_files():
    with (
        mock.patch("pulumi_shed.rack.Rack"),
        mock.patch("pulumi_shed._inputs.PegArgs"),
        mock.patch("pulumi_shed._enums.Finish"),
    ):
        yield


@contextlib.contextmanager
def in_the_package():
    with mock.patch("pulumi_shed.Rack") as rack, mock.patch.object(shed.outputs, "Peg") as peg:
        assert (shed.Rack, shed.outputs.Peg) == (rack, peg)
        yield


MOCKS = {
    "runtime": whole_runtime,
    "files": in_their_files,
    "package": in_the_package,
    "modules": lambda: mock.patch.dict(sys.modules, {"pulumi": mock.MagicMock()}),
    "submodule": lambda: mock.patch.dict(sys.modules, {"pulumi_shed.store": mock.MagicMock(), "pulumi_shed.rack": mock.MagicMock()}),
}

with MOCKS[sys.argv[1]]():
    first_use()

assert not any(isinstance(value, mock.NonCallableMock) for value in first_use())
assert issubclass(shed.Rack, pulumi.CustomResource)
rack = shed.Rack("rack", peg=shed.PegArgs(hole_count=2), finish=shed.Finish.MATT)
assert engine.sent(rack) == {"peg": {"holeCount": 2}, "finish": "matt"}
assert isinstance(engine.value(rack.peg), shed.outputs.Peg)
assert engine.value(rack.finish) is shed.Finish.MATT
assert shed.store.get_box(lid={"max_load": 3}).lid.max_load == 3
assert shed.config.region == "north"

# What a test patches while it runs still takes effect.
with mock.patch("pulumi.runtime.invoke") as invoke:
    assert shed.store.get_box() is invoke.return_value.value

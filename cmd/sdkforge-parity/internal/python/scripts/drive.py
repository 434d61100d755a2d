"""Takes the steps of a scenario with an SDK. The Go package "step" describes them."""

import asyncio
import inspect
import os
import typing
from pathlib import Path
from typing import Any, TypedDict
from unittest import mock

import grpc  # type: ignore[import-untyped,unused-ignore]
import manifest
import pulumi
from jobs import serve, summary
from pulumi.runtime.proto.resource_pb2_grpc import ResourceMonitorStub
from pulumi.runtime.stack import run_in_stack
from values import Field, arguments, properties, read

PATIENCE = 120


class Step(TypedDict):
    """One use of an SDK."""

    action: str
    folder: str
    name: str
    args: list[Field]
    positional: bool
    form: str
    options: bool
    preview: bool
    receiver: "Step"
    config: dict[str, str]
    environment: dict[str, str]


class Job(TypedDict):
    """A package, the folders to import it from, the engine's address and the steps."""

    name: str
    folders: list[str]
    engine: str
    steps: list[Step]


def drive(job: Job, scratch: Path) -> object:
    """Takes each step as a program of its own, so that one failure does not cause the next."""
    manifest.install(job["folders"], scratch)
    channel = grpc.insecure_channel(job["engine"], options=[("grpc.max_receive_message_length", -1)])
    monitor = ResourceMonitorStub(channel)
    results: list[object] = []
    for index, step in enumerate(job["steps"]):
        try:
            with mock.patch.dict(os.environ, step["environment"]):
                results.append({"output": asyncio.run(program(job["name"], monitor, index, step))})
        except Exception as error:  # noqa: BLE001 (an SDK's code can raise anything)
            results.append({"error": summary(error)})
    return {"results": results}


async def program(package: str, monitor: ResourceMonitorStub, index: int, step: Step) -> object:
    """Runs one step in a stack."""
    pulumi.runtime.configure(pulumi.runtime.Settings("project", "stack", monitor, dry_run=step["preview"]))
    pulumi.runtime.set_all_config(step["config"])
    taken = []

    async def body() -> None:
        pulumi.runtime.invoke("sdkforge:parity:begin", {"step": index})
        taken.append(take(package, step))

    # The stack ends first: after some errors in the runtime, an output would never resolve.
    await asyncio.wait_for(run_in_stack(body), PATIENCE)
    if step["preview"]:
        return None
    return await asyncio.wait_for(read(taken[0], is_subject=step["action"] in ("create", "get")), PATIENCE)


def take(package: str, step: Step) -> Any:
    """Does what a step says, and returns what the SDK does."""
    module = manifest.load(".".join([package, *Path(step["folder"]).parts]))
    if step["action"] == "config":
        return {name: variable(module, name) for name in properties(type(module))}
    if step["action"] == "call":
        return call(getattr(take(package, step["receiver"]), step["name"]), step, {})
    subject = getattr(module, step["name"])
    if step["action"] in ("invoke", "invokeOutput"):
        cls = pulumi.InvokeOptions if step["action"] == "invoke" else pulumi.InvokeOutputOptions
        return call(subject, step, {"opts": cls(version="9.8.7")} if step["options"] else {})
    return use_resource(subject, step)


def variable(module: object, name: str) -> object:
    """Reads a configuration variable."""
    try:
        return getattr(module, name)
    except Exception:  # noqa: BLE001
        return "(fails)"


def call(function: Any, step: Step, options: dict[str, object]) -> Any:
    """Calls a function or a method."""
    args = arguments(function, step["args"], as_dicts=step["form"] == "dicts")
    return function(*args.values(), **options) if step["positional"] else function(**args, **options)


def use_resource(cls: Any, step: Step) -> Any:
    """Creates a resource, gets it, or asks whether it exists."""
    options = None
    if step["options"]:
        options = pulumi.ResourceOptions(
            version="9.8.7",
            protect=True,
            aliases=[pulumi.Alias(name="given")],
            additional_secret_outputs=["given"],
            replace_on_changes=["given"],
        )
    by_keywords, by_args = typing.get_overloads(cls.__init__)
    if step["form"] == "args":
        args_class = typing.get_type_hints(by_args)["args"]
        args_class = (typing.get_args(args_class) or [args_class])[0]
        return cls("subject", args_class(**arguments(args_class.__init__, step["args"], as_dicts=False)), options)

    function, fixed = cls, ["subject"]
    if step["action"] != "create":
        function, fixed = getattr(cls, step["action"]), ["subject", "id"] if step["action"] == "get" else ["id"]
    declared = by_keywords if function is cls else function
    # A property that is named like one of the SDK's own parameters has an underscore after its name.
    taken = inspect.signature(declared).parameters
    fields = [
        Field(name=f"{field['name']}_", value=field["value"]) if f"{field['name']}_" in taken else field
        for field in step["args"]
    ]
    return function(*fixed, opts=options, **arguments(declared, fields, as_dicts=step["form"] == "dicts"))


if __name__ == "__main__":
    serve(drive)

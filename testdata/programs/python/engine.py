"""The real runtime's mocks, set up on import. They echo what they get, and keep it for a test to look at."""

import asyncio
import logging
from dataclasses import dataclass
from typing import Any, TypeVar

import pulumi
from google.protobuf import json_format, struct_pb2  # type: ignore[import-untyped]
from pulumi.runtime import mocks, rpc
from pulumi.runtime.proto import provider_pb2

T = TypeVar("T")

# The requests for resources, by name, and those for functions, methods and packages, in order.
requests: dict[str, Any] = {}
calls: list[Any] = []
# What the provider returns beside its inputs, by a resource's name, and in their place, by a function's token.
outputs: dict[str, dict[str, Any]] = {}
results: dict[str, dict[str, Any]] = {}
# The warnings that the engine was told to show.
logs: list[str] = []


@dataclass
class Secret:
    value: Any


class _Provider(pulumi.runtime.Mocks):
    def new_resource(self, args: pulumi.runtime.MockResourceArgs) -> tuple[str, dict[str, Any]]:
        return args.resource_id or f"{args.name}-id", args.inputs | outputs.get(args.name, {})

    def call(self, args: pulumi.runtime.MockCallArgs) -> Any:
        return results.get(args.token, args.args)


class _Monitor(mocks.MockMonitor):
    def RegisterResource(self, request: Any) -> Any:
        requests[request.name] = request
        return super().RegisterResource(request)  # type: ignore[no-untyped-call]

    def ReadResource(self, request: Any) -> Any:
        requests[request.name] = request
        return super().ReadResource(request)  # type: ignore[no-untyped-call]

    def ExistsResource(self, request: Any) -> Any:
        calls.append(request)
        return super().ExistsResource(request)  # type: ignore[no-untyped-call]

    def Invoke(self, request: Any) -> Any:
        # The runtime makes this call by itself, and at no fixed time.
        if request.tok != "pulumi:pulumi:getResource":
            calls.append(request)
        return super().Invoke(request)  # type: ignore[no-untyped-call]

    def RegisterPackage(self, request: Any) -> Any:
        calls.append(request)
        return super().RegisterPackage(request)  # type: ignore[no-untyped-call]

    def Call(self, request: Any) -> Any:
        calls.append(request)
        response = provider_pb2.CallResponse()
        getattr(response, "return").update(results.get(request.tok, {}))
        return response


class _Log(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        logs.append(record.getMessage())


def value(output: pulumi.Output[T]) -> T:
    """Waits for an output."""
    result: Any = _loop.run_until_complete(output.future())
    return result  # type: ignore[no-any-return]


def is_secret(output: pulumi.Output[Any]) -> bool:
    return _loop.run_until_complete(output.is_secret())


def request(resource: pulumi.Resource) -> Any:
    """Waits for a resource to be created or read, and returns the request."""
    value(resource.urn)
    return requests[resource._name]


def sent(resource: pulumi.Resource) -> Any:
    """Returns a resource's inputs as they were on the wire."""
    message = request(resource)
    return decode(message.object if hasattr(message, "object") else message.properties)


def last_call() -> tuple[str, Any]:
    """Returns the token and the arguments of the latest function or method."""
    return calls[-1].tok, decode(calls[-1].args)


def decode(struct: struct_pb2.Struct) -> Any:
    def convert(item: Any) -> Any:
        if isinstance(item, list):
            return [convert(element) for element in item]
        if not isinstance(item, dict):
            return item
        if rpc.is_rpc_secret(item):
            return Secret(convert(item["value"]))
        return {key: convert(element) for key, element in item.items()}

    return convert(json_format.MessageToDict(struct))


def failure(action: Any, *args: Any, **kwargs: Any) -> str:
    """Returns the error that a call has to raise, as "TypeError: message"."""
    try:
        action(*args, **kwargs)
    except (AssertionError, AttributeError, TypeError, ValueError) as error:
        return f"{type(error).__name__}: {error}"
    raise AssertionError(f"{action} did not fail")


_loop = asyncio.new_event_loop()
asyncio.set_event_loop(_loop)
_logger = logging.getLogger("engine")
_logger.propagate = False
_logger.addHandler(_Log(logging.WARNING))
pulumi.runtime.set_mocks(_Provider(), preview=False, logger=_logger, monitor=_Monitor(_Provider()))

"""Serializes dynamic providers that use an SDK, and runs the results."""

import base64
import json
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypedDict

import dill  # type: ignore[import-untyped,unused-ignore]
import manifest
from jobs import apart, serve, summary
from pulumi.dynamic.dynamic import serialize_provider

PROGRAM = """
import pulumi.dynamic
{imports}

class Subject(pulumi.dynamic.ResourceProvider):
    def create(self, props):
        return {expression}
"""


class Closure(TypedDict):
    """The Go package "probe" describes it."""

    title: str
    install: str
    imports: str
    expression: str
    used: bool


class Job(TypedDict):
    """A package, the folders to import it from, and the providers to serialize."""

    name: str
    folders: list[str]
    closures: list[Closure]


def serialize(job: Job, scratch: Path) -> object:
    """Serializes each provider in one process, and loads and runs it in another. Neither has imported the SDK before."""
    places = {"installed": scratch / "site-packages", "editable": scratch / "source"}
    for place in places.values():
        shutil.copytree(job["folders"][0], place)
    facts = {}
    for closure in job["closures"]:
        folders, title = [str(places[closure["install"]]), *job["folders"][1:]], closure["title"]
        outcome, text = _attempt(scratch, folders, _write, job["name"], closure)
        if outcome == "succeeds":
            outcome, text = _attempt(scratch, folders, _run, text)
        facts[title] = outcome
        if outcome == "succeeds":
            facts[f"{title}#output"] = text
    return {"facts": facts}


def _attempt(scratch: Path, folders: list[str], work: Callable[..., str], *args: object) -> list[str]:
    result = scratch / "result.json"
    apart(_attempt_here, result, folders, work, args)
    outcome: list[str] = json.loads(result.read_bytes())
    return outcome


def _attempt_here(result: Path, folders: list[str], work: Callable[..., str], args: tuple[object, ...]) -> None:
    # The SDK is imported many times. Its bytecode is kept, away from the folders that must not change.
    sys.dont_write_bytecode, sys.pycache_prefix = False, str(result.parent / "bytecode")
    try:
        manifest.install(folders, result.parent)
        outcome = ["succeeds", work(*args)]
    except Exception as error:  # noqa: BLE001 (an SDK's code can raise anything)
        outcome = [f"fails: {summary(error)}".replace(folders[0], "."), ""]
    result.write_text(json.dumps(outcome))


def _write(package: str, closure: Closure) -> str:
    # The pickler copies a provider's class only if it belongs to the main module, as it does in a user's program.
    main = vars(sys.modules["__main__"])
    imports = closure["imports"].replace(" PACKAGE", f" {package}")
    exec(PROGRAM.format(imports=imports, expression=closure["expression"]), main)  # noqa: S102
    provider = main["Subject"]()
    if closure["used"]:
        provider.create({})
    return serialize_provider(provider)


def _run(text: str) -> str:
    return json.dumps(dill.loads(base64.b64decode(text)).create({}))


if __name__ == "__main__":
    serve(serialize)

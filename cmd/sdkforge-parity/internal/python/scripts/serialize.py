"""Serializes dynamic providers that use an SDK, and runs the results."""

import base64
import compileall
import functools
import json
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypedDict

import dill  # type: ignore[import-untyped,unused-ignore]
import manifest
import semver  # noqa: F401 (every SDK imports it, so it is imported once for all)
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
    # The SDK is imported many times, so it is compiled once.
    shutil.copytree(job["folders"][0], places["installed"])
    compileall.compile_dir(places["installed"], quiet=2)
    shutil.copytree(places["installed"], places["editable"])
    manifest.install(job["folders"], scratch)
    sys.path.remove(job["folders"][0])

    # Most providers give the same text before and after their first use, and that is run once.
    @functools.cache
    def run(place: Path, text: str) -> list[str]:
        return _attempt(place, _run, text)

    facts = {}
    for closure in job["closures"]:
        place, title = places[closure["install"]], closure["title"]
        outcome, text = _attempt(place, _write, job["name"], closure)
        if outcome == "succeeds":
            outcome, text = run(place, text)
        facts[title] = outcome
        if outcome == "succeeds":
            facts[f"{title}#output"] = text
    return {"facts": facts}


def _attempt(place: Path, work: Callable[..., str], *args: object) -> list[str]:
    """Does some work in a process that imports the SDK from a place. Returns how that went, and the result."""
    apart(_attempt_here, place, work, args)
    outcome: list[str] = json.loads(place.with_suffix(".json").read_bytes())
    return outcome


def _attempt_here(place: Path, work: Callable[..., str], args: tuple[object, ...]) -> None:
    sys.path.insert(0, str(place))
    try:
        outcome = ["succeeds", work(*args)]
    except Exception as error:  # noqa: BLE001 (an SDK's code can raise anything)
        outcome = [f"fails: {summary(error)}".replace(str(place), "."), ""]
    place.with_suffix(".json").write_text(json.dumps(outcome))


def _write(package: str, closure: Closure) -> str:
    # The pickler copies a provider's class only if it belongs to the main module, as it does in a user's program.
    main = vars(sys.modules["__main__"])
    imports = closure["imports"].replace(" PACKAGE", f" {package}")
    exec(PROGRAM.format(imports=imports, expression=closure["expression"]), main)  # noqa: S102
    provider = main["Subject"]()
    if closure["used"]:
        provider.create({})
    return str(serialize_provider(provider))


def _run(text: str) -> str:
    return json.dumps(dill.loads(base64.b64decode(text)).create({}))


if __name__ == "__main__":
    serve(serialize)

"""The script's side of probe.Run."""

import gc
import json
import multiprocessing
import sys
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

Work = Callable[[Any, Path], object]


def serve(work: Work) -> None:
    """Does each job in a process of its own, because many SDKs have the same name.

    Where processes can fork, Pulumi's runtime is imported only once.
    """
    folder = Path(sys.argv[1])
    gc.freeze()
    for number, job in enumerate(json.loads((folder / "jobs.json").read_bytes())):
        apart(_do, work, job, folder / str(number))


def apart(work: Callable[..., None], *args: object) -> None:
    """Does some work in another process, and ends this one if that does not end well."""
    can_fork = "fork" in multiprocessing.get_all_start_methods()
    context: Any = multiprocessing.get_context("fork" if can_fork else "spawn")
    process = context.Process(target=work, args=args)
    process.start()
    process.join()
    if process.exitcode != 0:
        sys.exit(f"the process for an SDK ended with status {process.exitcode}")


def _do(work: Work, job: object, scratch: Path) -> None:
    warnings.simplefilter("ignore")
    gc.disable()
    scratch.mkdir()
    scratch.with_suffix(".json").write_text(json.dumps(work(job, scratch)))


def summary(error: BaseException) -> str:
    """Returns an error's kind and the first line of its message, or of the message that the runtime wrapped in it."""
    message = str(error).rpartition(" has risen: ")[2]
    return f"{type(error).__name__}: {message}".split("\n")[0]

"""Runs programs, each in a fresh copy of this process, so that Pulumi's runtime is imported only once.

Standard input is a JSON list of {"name", "argv", "path"}. Standard output is a JSON object with the
output of each program that failed, by name.
"""

import importlib
import json
import os
import runpy
import sys
import tempfile
import traceback
import warnings


def run(argv: list[str], path: list[str]) -> int:
    sys.argv = argv
    sys.path[:0] = path
    # A warning from the compiler, such as for a bad escape, is a fault in the SDK.
    warnings.simplefilter("error", SyntaxWarning)
    warnings.filterwarnings("error", "invalid .*escape sequence")
    try:
        runpy.run_path(argv[0], run_name="__main__")
    except Exception:  # noqa: BLE001
        traceback.print_exc()
        return 1
    return 0


def main() -> None:
    importlib.import_module("pulumi.runtime.mocks")
    failures = {}
    for job in json.load(sys.stdin):
        with tempfile.TemporaryFile() as output:
            child = os.fork()
            if child == 0:
                os.dup2(output.fileno(), 1)
                os.dup2(output.fileno(), 2)
                status = run(job["argv"], job["path"])
                sys.stdout.flush()
                sys.stderr.flush()
                os._exit(status)
            if os.waitpid(child, 0)[1] != 0:
                output.seek(0)
                failures[job["name"]] = output.read().decode(errors="replace")
    json.dump(failures, sys.stdout)


if __name__ == "__main__":
    main()

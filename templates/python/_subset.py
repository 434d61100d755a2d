"""Says how to get a member that was left out of this SDK, when a program reaches for one."""

import sys
from typing import NoReturn

import pulumi

from . import _lazy, _utilities


class _Finder:
    """Is asked last for a module, and so only for one that does not exist.

    `from package import Name` also ends here, after Python has dropped the package's own error.
    """

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        parent, _, member = name.rpartition(".")
        if name.startswith(f"{_lazy.ROOT}.") and not member.startswith("_"):
            # With the module's name in it, Python would replace this error with its own.
            raise ModuleNotFoundError(str(_lazy.missing(parent, member)))


class _StandIn(pulumi.CustomResource):
    """Has only the URN and the ID of a resource whose class was left out.

    A component may return a reference to such a resource in an output that the program never reads.
    """

    def __init__(self, name: str, typ: str, urn: str) -> None:
        super().__init__(typ, name, None, pulumi.ResourceOptions(urn=urn))

    def __getattr__(self, name: str) -> NoReturn:
        raise AttributeError(f"{name!r} cannot be read, because {vars(self).get('_type')} was left out. {_lazy.advice}")


def explain(advice: str) -> None:
    """Adds the advice to the error for each name that this package lacks."""
    _lazy.advice = advice
    _utilities.stand_in = _StandIn
    sys.meta_path.append(_Finder())

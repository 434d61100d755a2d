"""Hand-written API, which needs a package that is not installed."""

from example_yard.pallets import Pallet

__all__ = ["CratePallet", "stack_all"]


class CratePallet(Pallet):
    """A pallet for crates."""


def stack_all(count: int, on: Pallet) -> int:
    """Returns how many crates fit."""
    return min(count, on.height)

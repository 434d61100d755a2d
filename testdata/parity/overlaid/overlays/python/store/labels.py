from .. import _utilities

__all__ = ["made_with"]


def made_with() -> str:
    return _utilities.get_version()

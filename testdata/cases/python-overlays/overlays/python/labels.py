import pkgutil

import pulumi

from . import _utilities
from .get_box import get_box

__all__ = ["default_label", "shout", "shout_output"]


def default_label() -> str:
    return _utilities.get_env("SHED_LABEL") or (pkgutil.get_data(__name__, "label.txt") or b"").decode().strip()


def shout(label: str, opts: pulumi.InvokeOptions | None = None) -> str:
    return str(get_box(label, opts).label).upper()


@_utilities.lift_output_func(shout)
def shout_output(label: pulumi.Input[str], opts: pulumi.InvokeOptions | None = None) -> pulumi.Output[str]:
    raise NotImplementedError

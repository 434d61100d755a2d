from . import _utilities
from ._inputs import StatefulNodeAzureVmSizesArgs

__all__ = ["default_sizes"]


def default_sizes() -> StatefulNodeAzureVmSizesArgs:
    return StatefulNodeAzureVmSizesArgs(
        od_sizes=[_utilities.get_env("NODE_SIZE") or "small"]
    )

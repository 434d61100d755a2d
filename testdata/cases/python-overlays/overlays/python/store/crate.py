import json

import pulumi

from .. import _utilities
from ._inputs import LidArgs

__all__ = ["Crate"]


class Crate(pulumi.CustomResource):
    def __init__(self, name: str, opts: pulumi.ResourceOptions | None = None, lid: LidArgs | None = None) -> None:
        opts = pulumi.ResourceOptions.merge(_utilities.get_resource_opts_defaults(), opts)
        super().__init__("shed:store:Crate", name, {"lid": lid}, opts)


_module = {"pkg": "shed", "mod": "store", "fqn": __package__, "classes": {"shed:store:Crate": "Crate"}}
_utilities.register(json.dumps([_module]), "[]")

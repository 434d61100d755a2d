"""The SDK leaves a runtime alone that takes lists in unions by itself."""

import typing

from pulumi.runtime import rpc
from pulumi_shed import _utilities

old = rpc._get_list_element_type


def fixed(typ):
    return typing.Any if typing.get_origin(typ) is typing.Union else old(typ)


rpc._get_list_element_type = fixed
_utilities.accept_lists_in_unions()
assert rpc._get_list_element_type is fixed

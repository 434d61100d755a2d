"""Runs up, preview or destroy on a stack with one node, and prints the counts of the changes."""

import json
import sys

import pulumi
import sdkforge_spotinst as spotinst
from pulumi import automation

operation, work_dir, description = sys.argv[1:]


def program():
    account = spotinst.Provider("other", token="provider-token", enabled=False)
    node = spotinst.StatefulNodeAzure(
        "node",
        description=description,
        custom_data="custom-data-in-clear",
        os="Linux",
        region="eastus",
        resource_group_name="group",
        should_persist_data_disks=True,
        should_persist_network=False,
        should_persist_os_disk=True,
        strategy=spotinst.StatefulNodeAzureStrategyArgs(
            fallback_to_on_demand=True, draining_timeout=120
        ),
        vm_sizes={"od_sizes": ["standard_ds1_v2"]},
        network={
            "network_resource_group_name": "networks",
            "virtual_network_name": "vnet",
            "network_interfaces": [{"is_primary": True, "subnet_name": "subnet"}],
        },
    )
    pulumi.export("token", account.token)
    pulumi.export("customData", node.custom_data)
    pulumi.export("zone", node.preferred_zone)
    pulumi.export("timeout", node.strategy.draining_timeout)
    pulumi.export("subnet", node.network.network_interfaces[0].subnet_name)


options = automation.LocalWorkspaceOptions(work_dir=work_dir)
stack = automation.create_or_select_stack("dev", "e2e", program, opts=options)
if operation == "preview":
    print(json.dumps(stack.preview().change_summary))
else:
    print(json.dumps(getattr(stack, operation)().summary.resource_changes))

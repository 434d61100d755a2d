"""Creates a StatefulNodeAzure, with nested blocks given both as classes and as dicts."""

import pulumi
import sdkforge_spotinst as spotinst

node = spotinst.StatefulNodeAzure(
    "build-agent",
    region="eastus",
    resource_group_name="builds",
    os="Linux",
    custom_data="IyEvYmluL3No",
    should_persist_os_disk=True,
    should_persist_data_disks=False,
    should_persist_network=True,
    strategy=spotinst.StatefulNodeAzureStrategyArgs(fallback_to_on_demand=True, draining_timeout=0),
    vm_sizes={"od_sizes": ["standard_ds1_v2"], "spot_sizes": [pulumi.Output.from_input("standard_ds2_v2")]},
    login={"user_name": "agent", "password": "hunter2"},
    network=spotinst.StatefulNodeAzureNetworkArgs(
        network_resource_group_name="networks",
        virtual_network_name="main",
        network_interfaces=[
            spotinst.StatefulNodeAzureNetworkNetworkInterfaceArgs(is_primary=True, subnet_name="agents"),
        ],
    ),
    tags=[{"tag_key": "team", "tag_value": "ci"}],
)

strategy: pulumi.Output[spotinst.outputs.StatefulNodeAzureStrategy] = node.strategy
timeout: pulumi.Output[int | None] = node.strategy.apply(lambda s: s.draining_timeout)
subnets: pulumi.Output[list[str]] = node.network.apply(
    lambda network: [nic.subnet_name for nic in network.network_interfaces] if network else []
)

"""Asserts what the example program sends, what it reads back, and how little it loads."""

import importlib
import sys

import engine
import pulumi
import sdkforge_spotinst as spotinst
from engine import Secret

example = importlib.import_module("stateful_node")
node: spotinst.StatefulNodeAzure = example.node

request = engine.request(node)
assert request.type == "spotinst:index/statefulNodeAzure:StatefulNodeAzure"
assert request.version == "3.128.0"
assert list(request.additionalSecretOutputs) == ["customData", "login"]
assert engine.sent(node) == {
    "region": "eastus",
    "resourceGroupName": "builds",
    "os": "Linux",
    "customData": Secret("IyEvYmluL3No"),
    "shouldPersistOsDisk": True,
    "shouldPersistDataDisks": False,
    "shouldPersistNetwork": True,
    "strategy": {"fallbackToOnDemand": True, "drainingTimeout": 0},
    "vmSizes": {"odSizes": ["standard_ds1_v2"], "spotSizes": ["standard_ds2_v2"]},
    "login": {"userName": "agent", "password": Secret("hunter2")},
    "network": {
        "networkResourceGroupName": "networks",
        "virtualNetworkName": "main",
        "networkInterfaces": [{"isPrimary": True, "subnetName": "agents"}],
    },
    "tags": [{"tagKey": "team", "tagValue": "ci"}],
}

strategy = engine.value(node.strategy)
assert type(strategy) is spotinst.outputs.StatefulNodeAzureStrategy
assert strategy.fallback_to_on_demand is True
assert repr(engine.value(example.timeout)) == "0"
assert engine.value(example.subnets) == ["agents"]
assert engine.value(node.tags)[0].tag_key == "team"
assert engine.is_secret(node.custom_data)
assert not engine.is_secret(node.region)

assert strategy.get("drainingTimeout") is None
assert "'draining_timeout'" in engine.logs[-1]

# No image was given, so the classes inside an image were never needed.
inputs = sys.modules["sdkforge_spotinst._inputs"]
assert "StatefulNodeAzureImageGalleryArgs" in dir(inputs)
assert "StatefulNodeAzureImageGalleryArgs" not in vars(inputs)
assert "StatefulNodeAzureImageGallery" not in vars(spotinst.outputs)
assert "sdkforge_spotinst.provider" not in sys.modules

assert engine.failure(spotinst.StatefulNodeAzure, "bare") == "TypeError: Missing required property 'os'"

found = spotinst.StatefulNodeAzure.get("found", "ssn-1", vm_name="agent-1")
assert engine.request(found).id == "ssn-1"
assert engine.sent(found) == {"vmName": "agent-1"}
assert engine.value(found.vm_name) == "agent-1"
assert engine.value(spotinst.StatefulNodeAzure.exists("ssn-1")) is True
assert engine.value(spotinst.StatefulNodeAzure.exists("ssn-2")) is False

provider = spotinst.Provider("spot", spotinst.ProviderArgs(token="t", enabled=False))
assert engine.request(provider).type == "pulumi:providers:spotinst"
assert engine.sent(provider) == {"token": Secret("t"), "enabled": "false"}

assert spotinst.config.feature_flags is None
pulumi.runtime.set_config("spotinst:enabled", "false")
assert spotinst.config.enabled is False

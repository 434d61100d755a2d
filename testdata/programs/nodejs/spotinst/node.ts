// An example program: one stateful node with nested blocks.
import * as pulumi from "@pulumi/pulumi";
import * as spotinst from "@sdkforge/spotinst";

export function createNode(name: string, subnetName: pulumi.Input<string>): spotinst.StatefulNodeAzure {
    return new spotinst.StatefulNodeAzure(name, {
        os: "Linux",
        region: "eastus",
        resourceGroupName: "build",
        customData: "#cloud-config",
        shouldPersistDataDisks: false,
        shouldPersistNetwork: true,
        shouldPersistOsDisk: true,
        strategy: { fallbackToOnDemand: true, drainingTimeout: 0, revertToSpot: { performAt: "always" } },
        vmSizes: { odSizes: ["standard_ds1_v2"], spotSizes: ["standard_ds2_v2"] },
        login: { userName: "builder", password: "hunter2" },
        dataDisks: [{ lun: 1, sizeGb: 32, type: "Standard_LRS" }],
        network: {
            networkResourceGroupName: "shared",
            virtualNetworkName: "main",
            networkInterfaces: [{ isPrimary: true, subnetName }],
        },
    });
}

// Runs up, preview or destroy on a stack with one node, and prints the counts of the changes.
import automation from "@pulumi/pulumi/automation/index.js";
import { Provider, StatefulNodeAzure } from "@sdkforge/spotinst";

const [operation, workDir, description] = process.argv.slice(2);

async function program() {
    const account = new Provider("other", { token: "provider-token", enabled: false });
    const node = new StatefulNodeAzure("node", {
        description,
        customData: "custom-data-in-clear",
        os: "Linux",
        region: "eastus",
        resourceGroupName: "group",
        shouldPersistDataDisks: true,
        shouldPersistNetwork: false,
        shouldPersistOsDisk: true,
        strategy: { fallbackToOnDemand: true, drainingTimeout: 120 },
        vmSizes: { odSizes: ["standard_ds1_v2"] },
        network: {
            networkResourceGroupName: "networks",
            virtualNetworkName: "vnet",
            networkInterfaces: [{ isPrimary: true, subnetName: "subnet" }],
        },
    });
    return {
        token: account.token,
        customData: node.customData,
        zone: node.preferredZone,
        timeout: node.strategy.drainingTimeout,
        subnet: node.network.apply((network) => network.networkInterfaces[0].subnetName),
    };
}

const stack = await automation.LocalWorkspace.createOrSelectStack({ projectName: "e2e", stackName: "dev", program }, { workDir });
const result = await stack[operation]();
console.log(JSON.stringify(result.changeSummary ?? result.summary.resourceChanges));

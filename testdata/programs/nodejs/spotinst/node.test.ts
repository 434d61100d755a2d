import assert from "node:assert/strict";
import * as pulumi from "@pulumi/pulumi";
import * as spotinst from "@sdkforge/spotinst";
import { type Engine, secret, valueOf } from "../engine";
import { createNode } from "./node";

const token = "spotinst:index/statefulNodeAzure:StatefulNodeAzure";

export default async function (engine: Engine) {
    engine.answers[token] = { vmName: "vm-17" };
    const node = createNode("builder", pulumi.output("default"));

    const sent = await engine.sent(node);
    assert.equal(sent.token, token);
    assert.equal(sent.request.version, "3.128.0");
    assert.deepEqual(sent.request.additionalsecretoutputsList, ["customData", "login"]);
    assert.deepEqual(sent.inputs, {
        os: "Linux",
        region: "eastus",
        resourceGroupName: "build",
        customData: secret("#cloud-config"),
        shouldPersistDataDisks: false,
        shouldPersistNetwork: true,
        shouldPersistOsDisk: true,
        strategy: { fallbackToOnDemand: true, drainingTimeout: 0, revertToSpot: { performAt: "always" } },
        vmSizes: { odSizes: ["standard_ds1_v2"], spotSizes: ["standard_ds2_v2"] },
        login: { userName: "builder", password: secret("hunter2") },
        dataDisks: [{ lun: 1, sizeGb: 32, type: "Standard_LRS" }],
        network: {
            networkResourceGroupName: "shared",
            virtualNetworkName: "main",
            networkInterfaces: [{ isPrimary: true, subnetName: "default" }],
        },
    });

    const strategy: spotinst.types.output.StatefulNodeAzureStrategy = await valueOf(node.strategy);
    const subnet: string | undefined = await valueOf(node.network.apply((n) => n?.networkInterfaces[0].subnetName));
    assert.deepEqual([strategy.revertToSpot?.performAt, subnet, await valueOf(node.vmName)], ["always", "default", "vm-17"]);
    assert.equal(await pulumi.isSecret(node.customData), true);
    assert.equal(await pulumi.isSecret(node.login.apply((login) => login?.password)), true);
    assert.deepEqual([node, {}, null].map(spotinst.StatefulNodeAzure.isInstance), [true, false, false]);

    const found = spotinst.StatefulNodeAzure.get("found", "ssn-1", { region: "westus" });
    const lookup = await engine.sent(found);
    assert.deepEqual([lookup.request.id, lookup.inputs, await valueOf(found.vmName)], ["ssn-1", { region: "westus" }, "vm-17"]);
    assert.equal(await valueOf(spotinst.StatefulNodeAzure.exists("builder-id")), true);
    assert.equal(await valueOf(spotinst.StatefulNodeAzure.exists("other-id")), false);

    const provider = new spotinst.Provider("spot", { token: "t", enabled: false });
    assert.deepEqual(await engine.inputs(provider), { token: secret("t"), enabled: "false" });
    assert.equal(spotinst.Provider.isInstance(provider), true);
    engine.answers["pulumi:providers:spotinst/terraformConfig"] = { result: { account: "act-1" } };
    assert.deepEqual(await valueOf(provider.terraformConfig().result), { account: "act-1" });

    pulumi.runtime.setAllConfig({ "spotinst:account": "act-2", "spotinst:enabled": "false" });
    assert.deepEqual([spotinst.config.account, spotinst.config.enabled, spotinst.config.token], ["act-2", false, undefined]);
}

/** The compiler has to refuse each of these. They never run. */
export function mistakes(args: spotinst.StatefulNodeAzureArgs, node: spotinst.StatefulNodeAzure): unknown[] {
    return [
        // @ts-expect-error The name is misspelt.
        new spotinst.StatefulNodeAzure("n", { ...args, regoin: "eastus" }),
        // @ts-expect-error The nested name is misspelt.
        new spotinst.StatefulNodeAzure("n", { ...args, login: { userName: "a", pasword: "b" } }),
        // @ts-expect-error The size is a number.
        new spotinst.StatefulNodeAzure("n", { ...args, dataDisks: [{ lun: 1, sizeGb: "32", type: "Standard_LRS" }] }),
        // @ts-expect-error Required inputs are missing.
        new spotinst.StatefulNodeAzure("n", { region: "eastus" }),
        // @ts-expect-error The output is a string.
        node.region satisfies pulumi.Output<number>,
    ];
}

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as pulumi from "@pulumi/pulumi";
import * as shed from "@pulumi/shed";
import { type Engine, reference, secret, valueOf } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    const read = async <T>(output: pulumi.Output<T>) => ((await pulumi.isSecret(output)) ? secret(await valueOf(output)) : valueOf(output));
    const lock = { owner: "o", pinCode: "1234" };
    engine.answers["shed:index:Rack"] = { key: "k", label: "r" };
    const rack = new shed.Rack("rack");
    assert.deepEqual([await read(rack.key), await read(rack.label)], [secret("k"), "r"]);

    engine.answers["shed:index:Box"] = { issued: lock, label: "b", rack: reference(await valueOf(rack.urn)) };
    for (const box of [new shed.Box("box"), shed.Box.get("found", "id")]) {
        assert.deepEqual([await read(box.issued.pinCode!), await read(box.label), await read(box.spare!)], [secret("1234"), "b", undefined]);
        assert.deepEqual((await engine.sent(box)).request.additionalsecretoutputsList, ["issued", "spare"]);
        assert.deepEqual(await read((await valueOf(box.rack))!.key), secret("k"));
    }
    const spare = new shed.Box("first").spare as pulumi.Output<string>;
    assert.deepEqual(await engine.inputs(new shed.Box("second", { code: spare, lock: { pinCode: spare } })), { lock: {} });

    engine.answers["shed:index:Rack/open"] = { lock };
    assert.deepEqual(await read(rack.open({ word: "w" }).lock), secret(lock));
    assert.deepEqual(engine.lastCall()[1].word, secret("w"));
    engine.answers["shed:index:Rack/peek"] = { key: "k" };
    assert.deepEqual(await rack.peek(), { key: "k" });

    Object.assign(engine.answers, { "shed:index:getKey": { key: "k" }, "shed:index:getOwner": { owner: "o" }, "shed:index:getSite": { site: "s" } });
    assert.deepEqual([await read(shed.getKeyOutput().key), await shed.getKey()], [secret("k"), { key: "k" }]);
    assert.deepEqual([await read(shed.getOwnerOutput({ word: "w" }).owner), await read(shed.getOwnerOutput().owner)], [secret("o"), "o"]);
    assert.equal(await read(shed.getSiteOutput().site), "s");

    const ways = (file: string) => [...readFileSync(require.resolve(`@pulumi/shed/${file}`).replace(/js$/, "d.ts"), "utf8").matchAll(/as a secret, use `(.*)`/g)].map((m) => m[1]);
    assert.deepEqual(["getKey", "getSite", "rack", "config/vars"].map(ways), [
        ["getKeyOutput"],
        [],
        ["pulumi.secret"],
        ['new pulumi.Config("shed").getSecret("masterCode")', 'new pulumi.Config("shed").getSecretObject("spareLock")'],
    ]);
}

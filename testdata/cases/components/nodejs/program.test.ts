import assert from "node:assert/strict";
import * as pulumi from "@pulumi/pulumi";
import * as shed from "@pulumi/shed";
import { type Engine, reference, secret, valueOf } from "../../../programs/nodejs/engine";

/** A Box that is in the stack without its class being loaded, as one that a component made. */
class StoredBox extends pulumi.CustomResource {
    constructor() {
        super("shed:store:Box", "stored", { label: "kept" });
    }
}

export default async function (engine: Engine) {
    const boxUrn = "urn:pulumi:stack::project::shed:store:Box::stored";
    await valueOf(new StoredBox().urn);
    engine.answers["shed:index:Rack"] = { first: reference(boxUrn, "stored-id") };
    assert.equal(require.resolve("@pulumi/shed/store/box") in require.cache, false);
    const rack = new shed.Rack("rack", {
        slots: 0,
        names: ["a"],
        top: { kind: "shelf" },
        fitting: pulumi.output({ kind: "hook" as const, load: 1.5 }),
        manual: new pulumi.asset.StringAsset("read me"),
        parts: new pulumi.asset.RemoteArchive("https://example.com/parts.zip"),
    });
    const { inputs: { manual, parts, ...inputs }, request } = await engine.sent(rack);
    assert.deepEqual(inputs, { slots: 0, names: ["a"], top: { kind: "shelf", depth: 30 }, fitting: { kind: "hook", load: 1.5 } });
    assert.partialDeepStrictEqual([manual, parts], [{ text: "read me" }, { uri: "https://example.com/parts.zip" }]);
    assert.partialDeepStrictEqual(request, { remote: true, custom: false, plugindownloadurl: "https://example.com/plugins" });

    const first = await valueOf(rack.first);
    assert.ok(first instanceof shed.store.Box);
    assert.equal(await valueOf(first.label), "kept");

    const self = reference(await valueOf(rack.urn));
    engine.answers["shed:index:Rack/measure"] = { width: 2, height: 3 };
    const size: shed.Rack.MeasureResult = await valueOf(rack.measure({ unit: pulumi.output("m") }));
    assert.deepEqual([size, engine.lastCall()], [{ width: 2, height: 3 }, ["shed:index:Rack/measure", { __self__: self, unit: "m" }]]);
    engine.answers["shed:index:Rack/count"] = { total: 0 };
    const total: pulumi.Output<number> = rack.count();
    assert.equal(await valueOf(total), 0);
    rack.clear();
    engine.answers["shed:index:Rack/pick"] = { res: reference(boxUrn, "stored-id") };
    assert.ok((await rack.pick()) instanceof shed.store.Box);
    assert.ok(engine.calls.some((call) => call.token === "shed:index:Rack/clear"));
    engine.answers["shed:index:Rack/pick"] = { res: secret("hidden") };
    await assert.rejects(rack.pick(), /with a secret value/);

    const box = await engine.sent(new shed.store.Box("box", { inner: first }, { aliases: [{ name: "old" }], version: "2.0.0" }));
    assert.deepEqual(box.inputs, { kind: "box", inner: reference(boxUrn, "stored-id") });
    assert.deepEqual(box.request.aliasesList.map((alias: any) => alias.spec.name || alias.spec.type), ["old", "shed:index:Crate"]);
    assert.deepEqual([box.request.replaceonchangesList, box.request.version], [["label", "lids[*].size"], "2.0.0"]);

    // @ts-expect-error A plain input takes no Output.
    void (() => new shed.Rack("rack", { slots: pulumi.output(1) }));
    // @ts-expect-error The discriminator is a constant.
    void (() => new shed.Rack("rack", { slots: 1, fitting: { kind: "peg" } }));
}

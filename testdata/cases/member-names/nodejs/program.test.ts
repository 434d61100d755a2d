import assert from "node:assert/strict";
import * as shed from "@pulumi/shed";
import { type Engine, valueOf } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    const values = {
        get: "a", elementType: "b", constructor: "c", getProvider: "d", apply: "e", applyT: "f", items: "g", keys: "h", values: "i",
    };
    const box = new shed.Box("box", { ...values, lid: values });
    assert.deepEqual(await engine.inputs(box), { ...values, lid: values });
    const outputs = [box.get, box.elementType, box.constructor, box.getProvider_, box.apply, box.applyT, box.items, box.keys, box.values];
    assert.deepEqual(await Promise.all(outputs.map(valueOf)), Object.values(values));
    assert.deepEqual(await valueOf(box.lid), values);

    // The runtime asks a parent for its providers.
    assert.equal(box.getProvider("shed:index:Box"), undefined);
    await valueOf(new shed.Box("child", {}, { parent: box }).urn);

    assert.deepEqual(await engine.inputs(new shed.Box("bare", { lid: {} })), { lid: {} });
    assert.equal(await valueOf(shed.Box.get("found", "id", { get: "a" }).get), "a");
}

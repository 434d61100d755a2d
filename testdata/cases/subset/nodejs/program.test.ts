import assert from "node:assert/strict";
import shed = require("@pulumi/shed");
import * as pulumi from "@pulumi/pulumi";
import { type Engine, reference, valueOf } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    const box = new shed.store.BoxArgsResource("box", { lid: { grade: shed.store.Grade.Low } });
    assert.deepEqual(await engine.inputs(box), { lid: { grade: "low" } });
    assert.deepEqual(Object.keys(shed).sort(), ["Provider", "config", "store", "types"]);
    assert.deepEqual(Object.keys(shed.store).sort(), ["BoxArgsResource", "Grade"]);
    assert.deepEqual([Object.keys(shed.types.enums), Object.keys(shed.types.input)], [["store"], ["store"]]);

    // @ts-expect-error Nothing that is kept reaches this type.
    const hinge: shed.types.input.store.HingeArgs = {};
    void hinge;

    const untyped: any = shed;
    assert.throws(() => untyped.store.Box, /store\.Box was left out\. This SDK has only a part of the package shed\. .*`--only`/);
    assert.throws(() => untyped.store.getBoxOutput(), /store\.getBoxOutput was left out/);
    assert.throws(() => untyped.yard.Gate, /yard was left out/);
    assert.deepEqual([untyped.never, "yard" in shed, Object.getOwnPropertyNames(shed.store).includes("Box")], [undefined, false, false]);

    class StoredBox extends pulumi.CustomResource {}
    const urn = await valueOf(new StoredBox("shed:store:Box", "stored", {}).urn);
    engine.answers["shed:store:BoxArgs"] = { contents: reference(urn, "stored-id") };
    const contents = await valueOf(new shed.store.BoxArgsResource("holder", {}).contents);
    assert.deepEqual([await valueOf(contents.urn), await valueOf(contents.id)], [urn, "stored-id"]);
    assert.throws(() => contents.hinge, /"hinge" cannot be read, because shed:store:Box was left out/);
    const dependent = await engine.sent(new shed.store.BoxArgsResource("last", {}, { dependsOn: contents }));
    assert.partialDeepStrictEqual(dependent.request, { dependenciesList: [urn] });
}

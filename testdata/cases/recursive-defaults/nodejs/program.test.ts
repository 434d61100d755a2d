import assert from "node:assert/strict";
import * as pulumi from "@pulumi/pulumi";
import * as shed from "@pulumi/shed";
import type { Engine } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    // As in Pulumi's SDK, defaults reach the objects that are held directly, and not those in collections.
    const box = new shed.Box("box", { root: { next: {}, kids: [{}], byName: { a: {} } } });
    assert.deepEqual(await engine.inputs(box), { root: { weight: 1, next: { weight: 1 }, kids: [{}], byName: { a: {} } } });

    const later = new shed.Box("later", { root: Promise.resolve({ weight: 0, next: pulumi.output({}) }) });
    assert.deepEqual(await engine.inputs(later), { root: { weight: 0, next: { weight: 1 } } });
    assert.deepEqual(await engine.inputs(new shed.Box("bare")), {});
    assert.equal(shed.types.input.nodeArgsProvideDefaults({}).weight, 1);
}

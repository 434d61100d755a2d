import assert from "node:assert/strict";
import * as shed from "@pulumi/shed";
import type { Engine } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    const message = 'Use logs/*/today or C:\\users\\x1,\nnot """this""" or `${that}` 100%s "';
    const box = new shed.Box("box", { label: "a", lid: { label: "b" }, grade: shed.Grade.Low });
    assert.deepEqual(await engine.inputs(box), { label: "a", lid: { label: "b" }, grade: "low" });
    await shed.getBox();
    assert.deepEqual(engine.warnings, [`Box is deprecated: ${message}`, `getBox is deprecated: ${message}`]);
}

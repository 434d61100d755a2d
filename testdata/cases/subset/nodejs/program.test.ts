import assert from "node:assert/strict";
import shed = require("@pulumi/shed");
import type { Engine } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    const box = new shed.store.BoxArgsResource("box", { lid: { grade: shed.store.Grade.Low } });
    assert.deepEqual(await engine.inputs(box), { lid: { grade: "low" } });
    assert.deepEqual(Object.keys(shed).sort(), ["Provider", "config", "store", "types"]);
    assert.deepEqual(Object.keys(shed.store).sort(), ["BoxArgsResource", "Grade"]);
    assert.deepEqual([Object.keys(shed.types.enums), Object.keys(shed.types.input)], [["store"], ["store"]]);

    // @ts-expect-error Nothing that is kept reaches this type.
    const hinge: shed.types.input.store.HingeArgs = {};
    void hinge;
}

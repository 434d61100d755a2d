import assert from "node:assert/strict";
import * as shed from "@pulumi/shed";
import type { Engine } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    assert.deepEqual(shed.Size, { Size_2x: "2x", Size_10_5: "10.5", Asterisk: "*", None: "None", Class: "class" });
    assert.deepEqual(shed.Step, { Step_1: -1, One: 1, Step_20: 20 });
    const box = new shed.Box("box", { size: shed.Size.Asterisk, step: shed.Step.Step_1 });
    assert.deepEqual(await engine.inputs(box), { size: "*", step: -1 });
}

import assert from "node:assert/strict";
import * as shed from "@pulumi/shed";
import type { Engine } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    const want = { tiny: 1e-9, fine: 0.123456789012, whole: 2, huge: 1e21, zero: 0, off: false, blank: "" };
    assert.deepEqual(await engine.inputs(new shed.Box("box")), want);
}

import assert from "node:assert/strict";
import * as shed from "@pulumi/shed";
import type { Engine } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    const box = new shed.Box("box", { root: { left: { right: {} }, right: {} } });
    assert.deepEqual(await engine.inputs(box), { root: { left: { right: {} }, right: {} } });
}

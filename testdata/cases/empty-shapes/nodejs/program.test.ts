import assert from "node:assert/strict";
import * as shed from "@pulumi/shed";
import { type Engine, valueOf } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    assert.deepEqual(await engine.inputs(new shed.Bare("bare")), {});
    assert.deepEqual(await engine.inputs(new shed.Box("box", { lid: {} })), { lid: {} });
    await shed.ping();
    assert.deepEqual(engine.lastCall(), ["shed:index:ping", {}]);
    assert.deepEqual([await shed.getNothing(), await valueOf(shed.getNothingOutput())], [{}, {}]);
}

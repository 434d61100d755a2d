import assert from "node:assert/strict";
import * as shed from "@pulumi/shed";
import { type Engine, valueOf } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    const values = { "max-age": "a", "3dMode": "b" };
    const box = new shed.Box("box", { "max-age": "a", "3dMode": "b", lid: { "max-age": "a", "3dMode": "b" } });
    assert.deepEqual(await engine.inputs(box), { ...values, lid: values });
    assert.deepEqual([await valueOf(box["max-age"]), (await valueOf(box.lid))?.["3dMode"]], ["a", "b"]);

    assert.equal((await shed.getBox({ "max-age": "a", "3dMode": "b" }))["3dMode"], "b");
    assert.deepEqual(engine.lastCall(), ["shed:index:getBox", values]);
    assert.deepEqual(await engine.inputs(new shed.Box("flat", { "max-age": "a" })), { "max-age": "a" });
}

import assert from "node:assert/strict";
import * as shed from "@pulumi/shed";
import { type Engine, valueOf } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    const box = new shed.Box("box", { _rev: "a", __kind: "b", lid: { _rev: "c", __kind: "d" } });
    assert.deepEqual(await engine.inputs(box), { _rev: "a", __kind: "b", lid: { _rev: "c", __kind: "d" } });
    assert.deepEqual([await valueOf(box._rev), (await valueOf(box.lid))?._rev], ["a", "c"]);
}

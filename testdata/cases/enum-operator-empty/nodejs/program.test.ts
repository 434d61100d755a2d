import assert from "node:assert/strict";
import * as shed from "@pulumi/shed";
import type { Engine } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    assert.deepEqual(shed.Op, { Less: "<", Greater: ">", Op_: "<=", GreaterEqual: ">=", Empty: "" });
    for (const [name, op] of Object.entries(shed.Op)) {
        assert.deepEqual(await engine.inputs(new shed.Box(name, { op })), { op });
    }
}

import assert from "node:assert/strict";
import * as shed from "@pulumi/shed";
import { type Engine, withEnvironment } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    assert.deepEqual(await engine.inputs(new shed.Box("unset")), { size: 1 });
    assert.deepEqual(await engine.inputs(withEnvironment({ SHED_SIZE: "5417" }, () => new shed.Box("set"))), { size: "5417" });
}

import assert from "node:assert/strict";
import * as shed from "@pulumi/shed";
import { type Engine, secret } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    const box = new shed.Box("box", { phrase: "", pin: 0, armed: false });
    assert.deepEqual(await engine.inputs(box), { phrase: secret(""), pin: secret(0), armed: secret(false) });
    assert.deepEqual(await engine.inputs(new shed.Box("bare", { pin: 1 })), { pin: secret(1) });
}

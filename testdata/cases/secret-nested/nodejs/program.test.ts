import assert from "node:assert/strict";
import * as pulumi from "@pulumi/pulumi";
import * as shed from "@pulumi/shed";
import { type Engine, secret } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    const args = { code: "x", lock: { owner: "o", code: "y" } };
    assert.deepEqual(await engine.inputs(new shed.Box("box", args)), { ...args, code: secret("x") });
    assert.deepEqual(await engine.inputs(shed.Box.get("found", "id", args)), args);

    pulumi.runtime.setAllConfig({ "shed:masterCode": "m" });
    const masterCode: string | undefined = shed.config.masterCode;
    assert.equal(masterCode, "m");
}

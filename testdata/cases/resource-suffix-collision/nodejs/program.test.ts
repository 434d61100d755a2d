import assert from "node:assert/strict";
import * as shed from "@pulumi/shed";
import type { Engine } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    const args: shed.BoxArgs = { label: "a" };
    const state: shed.BoxState = { label: "b" };
    assert.deepEqual(await engine.inputs(shed.Box.get("found", "id", state)), state);

    const classes = {
        Box: shed.Box, BoxMap: shed.BoxMap, BoxArray: shed.BoxArray, BoxArgs: shed.BoxArgsResource, BoxState: shed.BoxStateResource,
    };
    for (const [name, Class] of Object.entries(classes)) {
        assert.equal((await engine.sent(new Class("it", args))).token, `shed:index:${name}`);
    }
}

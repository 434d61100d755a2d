import assert from "node:assert/strict";
import * as shed from "@pulumi/shed";
import { Box } from "@pulumi/shed/cold-store";
import { type Engine, valueOf } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    const lid: shed.types.input.cold_store.LidArgs = { label: "a" };
    const box = new shed.cold_store.Box("box", { lid, grade: shed.cold_store.Grade.Low });
    const sent = await engine.sent(box);
    assert.deepEqual([sent.token, sent.inputs], ["shed:cold-store:Box", { lid, grade: "low" }]);
    assert.equal(Box, shed.cold_store.Box);

    const returned: shed.types.output.cold_store.Lid | undefined = await valueOf(new shed.Rack("rack", { lid }).lid);
    assert.equal(returned?.label, "a");
}

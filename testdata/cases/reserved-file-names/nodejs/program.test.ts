import assert from "node:assert/strict";
import * as shed from "@pulumi/shed";
import { Index } from "@pulumi/shed/index_";
import { type Engine, valueOf } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    for (const Class of [shed.Index, shed.Utilities, shed.Init, shed.Doc, shed.Outputs]) {
        assert.equal((await engine.sent(new Class("it", { label: "a" }))).token, `shed:index:${Class.name}`);
    }
    const lid: shed.types.output.Lid | undefined = await valueOf(new shed.Box("box", { lid: { label: "a" } }).lid);
    assert.equal(lid?.label, "a");
    assert.equal(Index, shed.Index);
}

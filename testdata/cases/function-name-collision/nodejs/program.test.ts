import assert from "node:assert/strict";
import * as shed from "@pulumi/shed";
import { type Engine, valueOf } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    await shed.getLid();
    await valueOf(shed.getLidOutput());
    await shed.getLidOutputFunction();
    await valueOf(shed.getLidOutputFunctionOutput());
    const tokens = ["shed:index:getLid", "shed:index:getLid", "shed:index:getLidOutput", "shed:index:getLidOutput"];
    assert.deepEqual(engine.calls.map((call) => call.token), tokens);

    engine.answers["shed:index:getBox"] = { hits: [{ note: "a" }] };
    const result: shed.GetBoxResult = await shed.getBox();
    const hit: shed.types.output.GetBoxResult | undefined = result.hits?.[0];
    assert.equal(hit?.note, "a");
}

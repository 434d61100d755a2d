import assert from "node:assert/strict";
import * as pulumi from "@pulumi/pulumi";
import * as shed from "@pulumi/shed";
import { type Engine, valueOf } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    engine.answers["shed:index:join"] = { result: "a-b" };
    const joined: string = await shed.join("-", ["a", "b"]);
    assert.deepEqual([joined, engine.lastCall()[1]], ["a-b", { separator: "-", parts: ["a", "b"] }]);
    assert.equal(await valueOf(shed.joinOutput(pulumi.output(""), ["a"], "!", { version: "2.0.0" })), "a-b");
    assert.deepEqual(engine.lastCall()[1], { separator: "", parts: ["a"], suffix: "!" });
    assert.deepEqual(engine.calls.map((call) => call.request.version), ["1.0.0", "2.0.0"]);

    engine.answers["shed:index:listSizes"] = { result: [1, 2] };
    const sizes: number[][] = [await shed.listSizes(), await valueOf(shed.listSizesOutput())];
    assert.deepEqual(sizes, [[1, 2], [1, 2]]);
    const lid: shed.types.output.Lid = await shed.getLid({ label: "a" });
    assert.deepEqual(lid, { label: "a" });

    assert.deepEqual(await valueOf(shed.watchOutput({ label: "a" })), { label: "a" });
    await shed.reset({ hard: false });
    assert.deepEqual(engine.lastCall(), ["shed:index:reset", { hard: false }]);
    assert.deepEqual(["watch" in shed, "resetOutput" in shed], [false, false]);

    await shed.findBox();
    assert.deepEqual(engine.lastCall()[1], { zone: "north" });
    await shed.findBox({ filter: { text: "a" }, zone: "" });
    assert.deepEqual(engine.lastCall()[1], { filter: { limit: 10, text: "a" }, zone: "" });
    await valueOf(shed.findBoxOutput({ filter: pulumi.output({ text: pulumi.output("b") }) }));
    assert.deepEqual(engine.lastCall()[1], { filter: { limit: 10, text: "b" }, zone: "north" });
}

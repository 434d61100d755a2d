import assert from "node:assert/strict";
import * as pulumi from "@pulumi/pulumi";
import * as shed from "shed-sdk";
import { Box } from "shed-sdk/store/v1/box";
import * as inputs from "shed-sdk/types/input";
import { type Engine, valueOf } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    const lid: inputs.store.v1.BoxLid = { label: pulumi.output("a") };
    const box = new Box("box", { lid, size: "2" });
    assert.partialDeepStrictEqual(await engine.sent(box), { token: "shed:store.v1/box:Box", inputs: { lid: { label: "a" }, size: "2" } });
    const read: [pulumi.Output<{ label: string } | undefined>, pulumi.Output<string | undefined>] = [box.lid, box.size];
    assert.deepEqual(await valueOf(pulumi.all(read)), [{ label: "a" }, "2"]);

    const plain: inputs.store.v1.GetBoxFilter = {};
    const filter: inputs.store.v1.GetBoxFilterArgs = { text: pulumi.output("b") };
    assert.deepEqual(await shed.store.v1.getBox({ filter: plain }), { filter: {} });
    assert.deepEqual(await valueOf(shed.store.v1.getBoxOutput({ filter })), { filter: { text: "b" } });
}

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import * as shed from "@pulumi/shed";
import { Box, Chart, type Kind, TinBox } from "@pulumi/shed/store";
import { hammer } from "@pulumi/shed/tools";
import { type Engine, valueOf, withEnvironment } from "../../../programs/nodejs/engine.js";

export default async function (engine: Engine) {
    const chart = withEnvironment({ SHED_LABEL: "a" }, () => new Chart("chart"));
    assert.partialDeepStrictEqual(await engine.sent(chart), { inputs: { label: "a" }, request: { version: "1.0.0" } });

    const box = new TinBox("box");
    assert.deepEqual(await engine.inputs(box), { kind: "tin" });
    const charted: Chart | undefined = await valueOf(box.chart);
    assert.equal(charted, undefined);
    const kind: Kind | undefined = await valueOf(box.kind);
    assert.deepEqual([kind, hammer, shed.tools.hammer, "tests" in shed], ["tin", "claw", "claw", false]);
    assert.ok(existsSync(new URL(import.meta.resolve("@pulumi/shed/NOTICE.txt"))));

    // @ts-expect-error The overlay's type has no such value.
    void (() => new Box("box", { kind: "glass" }));
}

import assert from "node:assert/strict";
import * as west from "@pulumi/shed/west";
import * as east from "@pulumi/shed/east";
import type { Engine } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    assert.deepEqual(await engine.inputs(new west.Box("west", { lid: { grade: west.Grade.High } })), { lid: { grade: "high" } });
    assert.deepEqual(await engine.inputs(new east.Box("east", { lid: { grade: east.Grade.Low } })), { lid: { grade: "low" } });

    // Neither module loads the other, so no order of imports can matter.
    for (const [own, other] of [["east", "west"], ["west", "east"]]) {
        const loaded = require.cache[require.resolve(`@pulumi/shed/${own}/box`)]?.children ?? assert.fail(own);
        assert.deepEqual(loaded.filter((child) => child.path.endsWith(other)), []);
    }
}

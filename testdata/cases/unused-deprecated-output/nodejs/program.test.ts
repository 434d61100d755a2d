import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as shed from "@pulumi/shed";
import { type Engine, valueOf } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    engine.answers["shed:index:getBox"] = { label: "a", oldLabel: "b" };
    assert.deepEqual([(await shed.getBox()).label, await valueOf(shed.getBoxOutput().apply((box) => box.label))], ["a", "a"]);
    assert.deepEqual(engine.warnings, []);
    assert.match(readFileSync(require.resolve("@pulumi/shed/getBox.d.ts"), "utf8"), /@deprecated Read label instead\. \*\/\s+readonly oldLabel/);
}

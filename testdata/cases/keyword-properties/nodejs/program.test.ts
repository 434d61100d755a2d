import assert from "node:assert/strict";
import * as shed from "@pulumi/shed";
import { type Engine, valueOf } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    const values: Required<shed.GetBoxArgs> = {
        class: "a", from: "b", lambda: "c", async: "d", default: "e", delete: "f", function: "g", type: "h",
        func: "i", range: "j", str: "k", int: "l", list: "m", property: "n", builtins: "o", self: "p",
    };
    const box = new shed.Box("box", { ...values, lid: values });
    assert.deepEqual(await engine.inputs(box), { ...values, lid: values });
    assert.deepEqual([await valueOf(box.class), await valueOf(box.default)], ["a", "e"]);
    assert.deepEqual(await engine.inputs(shed.Box.get("found", "id", values)), values);
    assert.deepEqual([await shed.getBox(values), await valueOf(shed.getBoxOutput(values))], [values, values]);
}

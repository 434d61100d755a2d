import assert from "node:assert/strict";
import * as shed from "@pulumi/shed";
import { type Engine, valueOf } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    const args = {
        a: { aB: [{ label: "a" }] },
        b: [{ aB: shed.Grade.Low }],
        c: [{ aB: { c_d: { label: "c" } } }],
        d: [[[{ label: "d" }]]],
        e: { aB: [[shed.Grade.High]] },
    };
    const box = new shed.Box("box", args);
    assert.deepEqual(await engine.inputs(box), args);
    const label: string | undefined = (await valueOf(box.c))?.[0].aB.c_d.label;
    assert.equal(label, "c");
}

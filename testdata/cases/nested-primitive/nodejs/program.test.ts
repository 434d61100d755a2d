import assert from "node:assert/strict";
import * as shed from "@pulumi/shed";
import { type Engine, valueOf } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    const args = { a: [[[1.5, 0]]], b: { x: { y: ["z"] } }, c: { x: { y: { z: [true] } } } };
    const box = new shed.Box("box", args);
    assert.deepEqual(await engine.inputs(box), args);
    assert.deepEqual({ a: await valueOf(box.a), b: await valueOf(box.b), c: await valueOf(box.c) }, args);
}

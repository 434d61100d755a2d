import assert from "node:assert/strict";
import * as pulumi from "@pulumi/pulumi";
import * as shed from "@pulumi/shed";
import { type Engine, secret } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    let count = 0;
    const sent = (args: shed.BoxArgs) => engine.inputs(new shed.Box(`box${count++}`, args));
    const lock = { owner: "o", code: "", spare: { code: "z" } };
    const marked = { owner: "o", code: secret(""), spare: { code: secret("z") } };

    assert.deepEqual(await sent({ code: "x", lock }), { code: secret("x"), lock: marked });
    assert.deepEqual(await sent({ lock: pulumi.output(lock) }), { lock: marked });
    assert.deepEqual(await sent({ locks: [Promise.resolve(lock), {}], byName: { a: lock } }), { locks: [marked, {}], byName: { a: marked } });
    assert.deepEqual(await engine.inputs(shed.Box.get("found", "id", { code: "x", lock })), { code: secret("x"), lock: marked });
    assert.deepEqual(lock, { owner: "o", code: "", spare: { code: "z" } });

    assert.deepEqual(await sent({ guard: { kind: "keypad", text: "1" } }), { guard: { kind: "keypad", text: secret("1") } });
    assert.deepEqual(await sent({ guard: { kind: "sign", text: "1" } }), { guard: { kind: "sign", text: "1" } });
    assert.deepEqual(await sent({ guard: "dog" }), { guard: "dog" });
}

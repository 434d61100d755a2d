import assert from "node:assert/strict";
import * as shed from "@pulumi/shed";
import { type Engine, secret } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    let count = 0;
    const sent = (args: shed.BoxArgs) => engine.inputs(new shed.Box(`box${count++}`, args));
    const both = { keyText: "k", hint: "h" };
    const token = { keyText: secret("k"), hint: "h" };
    const open = { keyText: "k", hint: secret("h") };
    const doubtful = { keyText: secret("k"), hint: secret("h") };

    assert.deepEqual(await sent({ auth: { ...both, authKind: "token" } }), { auth: { ...token, authKind: "token" } });
    assert.deepEqual(await sent({ auth: { ...both, authKind: "open" } }), { auth: { ...open, authKind: "open" } });
    assert.deepEqual(await sent({ auth: { ...both, authKind: "other", note: "n" } }), { auth: { ...doubtful, authKind: "other", note: "n" } });
    assert.deepEqual(await sent({ auth: both }), { auth: doubtful });
    assert.deepEqual(await sent({ many: [both] }), { many: [token] });
    assert.deepEqual(await sent({ many: { a: both } }), { many: { a: open } });
}

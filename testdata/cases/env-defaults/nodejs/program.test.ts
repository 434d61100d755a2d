import assert from "node:assert/strict";
import * as shed from "@pulumi/shed";
import { type Engine, withEnvironment } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    let count = 0;
    const sent = (variables: Record<string, string>, args?: shed.BoxArgs) =>
        engine.inputs(withEnvironment(variables, () => new shed.Box(`box${count++}`, args)));
    const defaults = { strict: true, retries: 3, ratio: 0.5, zone: "north" };
    const falsy = { strict: false, retries: 0, ratio: 0 };

    assert.deepEqual(await sent({}), defaults);
    assert.deepEqual(await sent({ SHED_STRICT: "false", SHED_RETRIES: "0", SHED_RATIO: "0" }), { ...defaults, ...falsy });
    assert.deepEqual(await sent({ SHED_RATIO: "-2.5e3", SHED_TAG: "t" }), { ...defaults, ratio: -2500, tag: "t" });

    const set = { SHED_STRICT: "true", SHED_RETRIES: "9", SHED_RATIO: "9", SHED_ZONE: "south" };
    assert.deepEqual(await sent(set, { ...falsy, zone: "" }), { ...falsy, zone: "" });

    assert.deepEqual(await sent({ SHED_STRICT: "", SHED_RETRIES: "", SHED_RATIO: "", SHED_ZONE: "", SHED_TAG: "" }), defaults);
    assert.deepEqual(await sent({ SHED_STRICT: "nope", SHED_RETRIES: "7.5x", SHED_RATIO: "7.5x" }), defaults);
    assert.deepEqual(await sent({ SHED_RETRIES: "7.5", SHED_RATIO: "1e999" }), defaults);
}

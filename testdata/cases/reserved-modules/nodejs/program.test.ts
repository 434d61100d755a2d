import assert from "node:assert/strict";
import * as pulumi from "@pulumi/pulumi";
import * as shed from "@pulumi/shed";
import { type Engine, valueOf } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    for (const name of ["types", "config", "input", "internal", "utilities", "outputs"] as const) {
        assert.equal((await engine.sent(new shed[name].Box("box"))).token, `shed:${name}:Box`);
    }
    const inTypes: shed.types.output.types.Lid | undefined = await valueOf(new shed.types.Box("a", { lid: { label: "a" } }).lid);
    const inRoot: shed.types.output.Lid | undefined = await valueOf(new shed.Box("b", { lid: { label: "b" } }).lid);
    assert.deepEqual([inTypes?.label, inRoot?.label], ["a", "b"]);

    pulumi.runtime.setAllConfig({ "shed:zone": "north" });
    assert.equal(shed.config.zone, "north");
}

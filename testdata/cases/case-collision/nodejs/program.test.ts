import assert from "node:assert/strict";
import * as pulumi from "@pulumi/pulumi";
import * as shed from "@pulumi/shed";
import { type Engine, valueOf } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    const values = { ipRange: "a", ip_range: "b", IpRange: "c" };
    const box = new shed.Box("box", { ...values, lid: values });
    assert.deepEqual(await engine.inputs(box), { ...values, lid: values });
    assert.deepEqual(await valueOf(pulumi.all([box.ipRange, box.ip_range, box.IpRange])), ["a", "b", "c"]);
    assert.equal((await valueOf(box.lid))?.IpRange, "c");
}

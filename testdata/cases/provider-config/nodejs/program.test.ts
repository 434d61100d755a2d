import assert from "node:assert/strict";
import * as pulumi from "@pulumi/pulumi";
import * as shed from "@pulumi/shed";
import { type Engine, secret, withEnvironment } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    const { config } = shed;
    assert.deepEqual([config.zone, config.strict, config.retries, config.grade, config.level], ["north", true, 3, undefined, undefined]);
    assert.deepEqual(withEnvironment({ SHED_TRIES: "x", SHED_RETRIES: "0", SHED_LEVEL: "0" }, () => [config.retries, config.level]), [0, 0]);

    pulumi.runtime.setAllConfig({
        "shed:zone": "",
        "shed:strict": "false",
        "shed:retries": "0",
        "shed:grade": "low",
        "shed:proxy": '{"host": "h"}',
        "shed:tags": '["a"]',
    });
    assert.deepEqual([config.zone, config.strict, config.retries, config.grade], ["", false, 0, shed.Grade.Low]);
    assert.deepEqual([config.proxy?.host, config.tags], ["h", ["a"]]);
    pulumi.runtime.setConfig("shed:grade", '"high"');
    assert.equal(config.grade, shed.Grade.High);

    const provider = withEnvironment(
        { SHED_TOKEN: "t", SHED_LEVEL: "1" },
        () => new shed.Provider("shed", { grade: shed.Grade.Low, strict: false, proxy: { host: "h" }, tags: [pulumi.secret("a")] }),
    );
    assert.deepEqual(await engine.inputs(provider), {
        zone: "north",
        strict: "false",
        retries: "3",
        grade: "low",
        level: "1",
        proxy: '{"host":"h","port":8080}',
        tags: secret('["a"]'),
        token: secret("t"),
    });
}

import assert from "node:assert/strict";
import * as shed from "@pulumi/shed";
import type { Engine } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    for (const Box of [shed.Box_test, shed.Box_windows, shed.Box_linux]) {
        assert.equal((await engine.sent(new Box("box"))).token, `shed:index:${Box.name}`);
    }
    assert.deepEqual([await shed.get_arm({ label: "a" }), await shed.run_test({ label: "b" })], [{ label: "a" }, { label: "b" }]);
}

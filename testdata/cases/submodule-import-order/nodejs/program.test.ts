import assert from "node:assert/strict";
import { Box } from "@pulumi/shed/store/box";
import * as store from "@pulumi/shed/store";
import * as shed from "@pulumi/shed";
import type { Engine } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    assert.deepEqual([store.Box, shed.store.Box], [Box, Box]);
    assert.equal((await engine.sent(new Box("box", { lid: { label: "a" } }))).token, "shed:store:Box");
}

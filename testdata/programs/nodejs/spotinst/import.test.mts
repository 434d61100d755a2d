import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { Provider, StatefulNodeAzure } from "@sdkforge/spotinst";
import { StatefulNodeAzure as FromFile } from "@sdkforge/spotinst/statefulNodeAzure";

export default function () {
    const required = createRequire(import.meta.url)("@sdkforge/spotinst");
    assert.deepEqual([Provider.name, StatefulNodeAzure.name], ["Provider", "StatefulNodeAzure"]);
    assert.deepEqual([required.StatefulNodeAzure, FromFile], [StatefulNodeAzure, StatefulNodeAzure]);
}

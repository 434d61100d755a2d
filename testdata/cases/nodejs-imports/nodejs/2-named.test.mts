import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { Provider, store, types } from "@pulumi/shed";
import { zone } from "@pulumi/shed/config";
import { Box, getBoxOutput, Grade } from "@pulumi/shed/store/v1";
import { Box as BoxFromFile } from "@pulumi/shed/store/v1/box";
import { Box as BoxWithExtension } from "@pulumi/shed/store/v1/box.js";
import { Box as BoxFromIndex } from "@pulumi/shed/store/v1/index.js";
import { Grade as GradeFromEnums } from "@pulumi/shed/types/enums/store/v1";
import { store as storeInputs, type TagArgs, tagArgsProvideDefaults } from "@pulumi/shed/types/input";
import { tagProvideDefaults } from "@pulumi/shed/types/output.js";

export default function () {
    const required = createRequire(import.meta.url)("@pulumi/shed");
    assert.equal(Box.name, "Box");
    assert.deepEqual([BoxFromFile, BoxWithExtension, BoxFromIndex, store.v1.Box, required.store.v1.Box], Array(5).fill(Box));
    assert.deepEqual([Provider.name, getBoxOutput.name, zone], ["Provider", "getBoxOutput", "north"]);
    assert.deepEqual([Grade.Low, GradeFromEnums.Low, types.enums.store.v1.Grade.Low], ["low", "low", "low"]);

    const tag: TagArgs = tagArgsProvideDefaults({});
    assert.deepEqual([tag.text, tagProvideDefaults({}).text, storeInputs.v1.lidArgsProvideDefaults({}).size], ["none", "none", 1]);
}

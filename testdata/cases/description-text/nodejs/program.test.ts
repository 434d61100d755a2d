import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as shed from "@pulumi/shed";
import type { Engine } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    const description = 'Matches logs/*/today, """ and C:\\new\\x1\\users; ends with "';
    assert.equal(readFileSync(require.resolve("@pulumi/shed/README.md"), "utf8"), `${description}\n`);
    for (const file of ["box", "getBox", "config/vars", "types/input/index", "types/enums/index"]) {
        const declarations = readFileSync(require.resolve(`@pulumi/shed/${file}.d.ts`), "utf8");
        assert.ok(declarations.includes(`/** ${description.replace("*/", "*\\/")} */`), file);
    }
    assert.deepEqual(await engine.inputs(new shed.Box("box", { grade: shed.Grade.High })), { grade: "high" });
}

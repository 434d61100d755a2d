import assert from "node:assert/strict";
import { dirname, relative, sep } from "node:path";

export default function () {
    const root = dirname(require.resolve("@pulumi/shed"));
    const loaded = () =>
        Object.keys(require.cache)
            .filter((file) => file.startsWith(root))
            .map((file) => relative(root, file).replaceAll(sep, "/"))
            .sort();

    const shed = require("@pulumi/shed");
    const atFirst = ["_lazy.js", "_registration.js", "index.js", "package.json", "utilities.js"];
    assert.deepEqual(loaded(), atFirst);
    assert.equal(shed.yard.Gate.name, "Gate");
    assert.deepEqual(loaded(), [...atFirst, "yard/gate.js", "yard/index.js"]);
}

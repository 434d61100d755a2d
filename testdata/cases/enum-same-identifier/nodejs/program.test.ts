import assert from "node:assert/strict";
import * as shed from "@pulumi/shed";

export default function () {
    const want: typeof shed.Mode = {
        Read_only: "read-only",
        ReadUnderscoreOnly: "read_only",
        ReadDotOnly: "read.only",
        Fast: "fast",
        Fast_2: "Fast",
    };
    assert.deepEqual(shed.Mode, want);
}

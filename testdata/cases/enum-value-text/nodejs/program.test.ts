import assert from "node:assert/strict";
import * as shed from "@pulumi/shed";

export default function () {
    const want: typeof shed.Sep = { Quote: 'a"b', Apostrophe: "a'b", Path: "C:\\new", Line: "a\nb", Percent: "5%d" };
    assert.deepEqual(shed.Sep, want);
}

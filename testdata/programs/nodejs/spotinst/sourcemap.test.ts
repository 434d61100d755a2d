import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { StatefulNodeAzure, type StatefulNodeAzureArgs } from "@sdkforge/spotinst";

export default function () {
    const schema = readFileSync(join(__dirname, "schema.json"), "utf8").split("\n");
    const resource = schema.findIndex((line) => line.includes('"spotinst:index/statefulNodeAzure:StatefulNodeAzure": {'));
    const inputs = schema.findIndex((line, i) => i > resource && line.includes('"inputProperties": {'));

    for (const [missing, given] of [["os", {}], ["region", { os: "Linux" }]] as const) {
        assert.throws(
            () => new StatefulNodeAzure("incomplete", given as StatefulNodeAzureArgs),
            (error: Error) => {
                assert.equal(error.message, `Missing required property '${missing}'`);
                const [, file, line, column] = /\((.+):(\d+):(\d+)\)/.exec(error.stack ?? "") ?? assert.fail("no frame");
                const [, url] = /sourceMappingURL=(.+)/.exec(readFileSync(file, "utf8")) ?? assert.fail("no map");
                const map = new TraceMap(readFileSync(join(dirname(file), url), "utf8"));
                const origin = originalPositionFor(map, { line: Number(line), column: Number(column) - 1 });

                const want = schema.findIndex((text, i) => i > inputs && text.includes(`"${missing}": {`));
                assert.deepEqual([origin.source, origin.line, origin.column], ["schema.json", want + 1, schema[want].indexOf('"')]);
                return true;
            },
        );
    }
}

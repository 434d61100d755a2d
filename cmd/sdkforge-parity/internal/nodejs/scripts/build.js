// Compiles an SDK's TypeScript sources into the package that would be published.
"use strict";

const fs = require("node:fs");
const path = require("node:path");
const ts = require("typescript");
const { createProgram, filesUnder, check } = require("./compiler");
const { serve } = require("./jobs");

/**
 * @param {{source: string, out: string, checked: boolean}} job
 * @returns {object}
 */
function build({ source, out, checked }) {
    const sources = ts.sys.readDirectory(source, [".ts"], ["node_modules", "bin", "**/*.d.ts"]);
    const program = createProgram(sources, { rootDir: source, outDir: out, noCheck: !checked, removeComments: true });
    const errors = checked ? check(program, source) : [];
    for (const file of ts.sys.readDirectory(source, [".js", ".d.ts", ".json"], ["node_modules", "bin"])) {
        fs.cpSync(file, path.join(out, path.relative(source, file)));
    }
    for (const file of filesUnder(program, source)) {
        program.emit(file);
    }
    fs.writeFileSync(path.join(out, "errors.json"), JSON.stringify(errors));
    return {};
}

void serve(build);

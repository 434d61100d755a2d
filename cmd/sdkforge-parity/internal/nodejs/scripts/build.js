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
    for (const file of filesUnder(program, source)) {
        program.emit(file);
    }
    fs.copyFileSync(path.join(source, "package.json"), path.join(out, "package.json"));
    fs.writeFileSync(path.join(out, "errors.json"), JSON.stringify(errors));
    return {};
}

void serve(build);

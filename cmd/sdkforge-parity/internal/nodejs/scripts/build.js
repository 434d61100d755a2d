// Compiles an SDK's TypeScript sources into the package that would be published.
"use strict";

const fs = require("node:fs");
const path = require("node:path");
const ts = require("typescript");
const { createProgram, filesUnder, check } = require("./compiler");
const { serve } = require("./jobs");

/**
 * Returns the files that a provider's own pipeline compiles, and the options that decide what is an error in them.
 * @param {string} source
 * @returns {{files: string[], options: ts.CompilerOptions}}
 */
function configured(source) {
    const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic() {} };
    const config = ts.getParsedCommandLineOfConfigFile(path.join(source, "tsconfig.json"), undefined, host);
    const { strict = false, experimentalDecorators, useDefineForClassFields = false } = config?.options ?? {};
    // What a missing package would have typed is implicitly "any".
    return { files: config?.fileNames ?? [], options: { strict, experimentalDecorators, useDefineForClassFields, noImplicitAny: false } };
}

/**
 * @param {{source: string, out: string, checked: boolean, shipped: boolean}} job
 * @returns {object}
 */
function build({ source, out, checked, shipped }) {
    const { files, options } = shipped ? configured(source) : { files: ts.sys.readDirectory(source, [".ts"], ["node_modules", "bin", "**/*.d.ts"]), options: {} };
    const program = createProgram(files, { ...options, rootDir: source, outDir: out, noCheck: !checked, removeComments: true });
    const missing = shipped ? new Set() : undefined;
    const errors = checked ? check(program, source, missing) : [];
    for (const file of ts.sys.readDirectory(source, [".js", ".d.ts", ".json"], ["node_modules", "bin"])) {
        fs.cpSync(file, path.join(out, path.relative(source, file)));
    }
    for (const file of filesUnder(program, source)) {
        program.emit(file);
    }
    fs.writeFileSync(path.join(out, "errors.json"), JSON.stringify({ errors, missing: [...missing ?? []] }));
    return {};
}

void serve(build);

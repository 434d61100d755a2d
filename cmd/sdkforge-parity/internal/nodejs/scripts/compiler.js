// Makes TypeScript programs that share the parsed standard library and Pulumi runtime.
"use strict";

const path = require("node:path");
const ts = require("typescript");
const { packageOf } = require("./standins");

const shared = path.resolve(__dirname, "../node_modules").replaceAll("\\", "/");

/** @type {ts.CompilerOptions} */
const options = {
    target: ts.ScriptTarget.ES2022,
    lib: ["lib.es2022.d.ts"],
    module: ts.ModuleKind.NodeNext,
    moduleResolution: ts.ModuleResolutionKind.NodeNext,
    moduleDetection: ts.ModuleDetectionKind.Force,
    types: ["node"],
    typeRoots: [`${shared}/@types`],
    preserveSymlinks: true,
    strict: true,
    declaration: true,
    stripInternal: true,
};

/** @type {Map<string, ts.SourceFile | undefined>} */
const parsed = new Map();
const plain = ts.createCompilerHost(options);
const resolutions = ts.createModuleResolutionCache(shared, name => name, options);

/** @type {ts.CompilerHost} */
const host = {
    ...plain,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
    getSourceFile(name, ...rest) {
        if (!name.startsWith(shared)) {
            return plain.getSourceFile(name, ...rest);
        }
        if (!parsed.has(name)) {
            parsed.set(name, plain.getSourceFile(name, ...rest));
        }
        return parsed.get(name);
    },
    getModuleResolutionCache: () => resolutions,
    resolveModuleNameLiterals: (literals, from, _, settings, file) =>
        literals.map(literal => ts.resolveModuleName(
            literal.text, from, options, plain, resolutions, undefined, ts.getModeForUsageLocation(file, literal, settings),
        )),
};

/**
 * @param {string[]} files
 * @param {ts.CompilerOptions} [more]
 * @returns {ts.Program}
 */
function createProgram(files, more) {
    return ts.createProgram(files, { ...options, ...more }, host);
}

/**
 * Returns the declaration file that an import in a CommonJS program leads to.
 * @param {string} specifier
 * @param {string} from
 * @returns {string | undefined}
 */
function resolve(specifier, from) {
    const found = ts.resolveModuleName(specifier, from, options, host, resolutions, undefined, ts.ModuleKind.CommonJS);
    return found.resolvedModule?.resolvedFileName;
}

/**
 * @param {ts.Program} program
 * @param {string} root
 * @returns {ts.SourceFile[]}
 */
function filesUnder(program, root) {
    const prefix = `${root.replaceAll("\\", "/")}/`;
    return program.getSourceFiles().filter(file => file.fileName.startsWith(prefix));
}

/** The errors for an import of a package that is not there or has no types, and for an addition to such a package. */
const notFound = new Set([2307, 2664, 2792, 7016]);

/**
 * Type-checks the files under root.
 * @param {ts.Program} program
 * @param {string} root
 * @param {Set<string>} [missing] gets the packages that cannot be found, which are otherwise errors
 * @returns {string[]}
 */
function check(program, root, missing) {
    return filesUnder(program, root).flatMap(file =>
        [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].flatMap(({ start = 0, length = 0, code, messageText }) => {
            const name = notFound.has(code) && packageOf(file.text.slice(start + 1, start + length - 1));
            if (missing && name) {
                missing.add(name);
                return [];
            }
            const message = ts.flattenDiagnosticMessageText(messageText, "\n").split("\n")[0];
            return `${path.relative(root, file.fileName)}:${file.getLineAndCharacterOfPosition(start).line + 1}: ${message.replaceAll(root, ".")}`;
        }));
}

module.exports = { createProgram, resolve, filesUnder, check };

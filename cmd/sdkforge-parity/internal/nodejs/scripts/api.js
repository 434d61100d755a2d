// States a package's API: its manifest, what the compiler sees in it, and what loading it gives.
"use strict";

const fs = require("node:fs");
const { createRequire } = require("node:module");
const path = require("node:path");
const { createProgram, resolve, check } = require("./compiler");
const { Declarations } = require("./declarations");
const { serve, firstLine } = require("./jobs");
const { forgetRegistrations } = require("./registrations");
const { withStandIns } = require("./standins");

/** @typedef {Record<string, string>} Facts */

/**
 * @param {{project: string, name: string, modules: string[], shipped: boolean}} job
 * @returns {{facts: Facts, errors: string[], missing: string[]}}
 */
function api({ project, name, modules, shipped }) {
    const root = path.join(project, "node_modules", name);
    const from = path.join(project, "index.js");
    /** @type {Facts} */
    const facts = Object.create(null);
    describeManifest(facts, root);

    /** @type {Map<string, string>} */
    const files = new Map();
    for (const module of modules) {
        const file = resolve(name + module, from);
        if (file?.endsWith(".d.ts")) {
            files.set(module, file);
        }
    }
    const program = createProgram([...files.values()]);
    /** @type {Set<string>} */
    const missing = new Set();
    const errors = check(program, root, shipped ? missing : undefined);
    new Declarations(program, root, facts).describe(files);

    forgetRegistrations();
    const load = createRequire(from);
    const loadAll = () => {
        // A path of a shipped SDK that ours does not declare shows as lost.
        for (const module of modules.filter(module => !shipped || files.has(module))) {
            try {
                describeExports(facts, `require(${module === "" ? "" : `".${module}"`})`, load(name + module), []);
            } catch (error) {
                errors.push(`require(".${module}"): ${firstLine(error).replaceAll(root, ".")}`);
            }
        }
    };
    if (shipped) {
        withStandIns(root, missing, loadAll);
    } else {
        loadAll();
    }
    return { facts, errors, missing: [...missing] };
}

/**
 * @param {Facts} facts
 * @param {string} root
 * @returns {void}
 */
function describeManifest(facts, root) {
    const file = path.join(root, "package.json");
    if (!fs.existsSync(file)) {
        return;
    }
    const manifest = JSON.parse(fs.readFileSync(file, "utf8"));
    /** @type {(key: string, value: unknown) => void} */
    const add = (key, value) => {
        if (typeof value === "object" && value !== null) {
            Object.entries(value).forEach(([name, inner]) => add(`${key}.${name}`, inner));
        } else if (value !== undefined) {
            facts[`package.json#${key}`] = JSON.stringify(value);
        }
    };
    facts["package.json"] = "manifest";
    for (const key of ["name", "version", "dependencies", "peerDependencies", "pulumi"]) {
        add(key, manifest[key]);
    }
}

/**
 * States what a module exports, and goes on into its modules, namespaces and enums.
 * @param {Facts} facts
 * @param {string} key
 * @param {Record<string, unknown>} exports
 * @param {unknown[]} above
 * @returns {void}
 */
function describeExports(facts, key, exports, above) {
    facts[key] = "object";
    // Reading a configuration variable is behaviour, and is compared as such.
    const isConfig = /^require\((\)\.config|"\.\/config(\/vars)?"\))$/.test(key);
    for (const name of Object.keys(exports).sort()) {
        const inner = `${key}.${name}`;
        if (isConfig) {
            facts[inner] = "exported";
            continue;
        }
        const value = exports[name];
        if (typeof value !== "object" || value === null) {
            facts[inner] = typeof value === "function" ? "function" : (JSON.stringify(value) ?? "undefined");
        } else if (above.includes(value)) {
            facts[inner] = "object";
        } else {
            describeExports(facts, inner, /** @type {Record<string, unknown>} */ (value), [...above, exports]);
        }
    }
}

void serve(api);

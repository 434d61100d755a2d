// Serializes functions that use an SDK, as an inline Lambda or a dynamic provider does, and runs the results.
"use strict";

const fs = require("node:fs");
const Module = require("node:module");
const path = require("node:path");
const pulumi = require("@pulumi/pulumi");
const { serve, firstLine } = require("./jobs");
const { forgetRegistrations } = require("./registrations");

/** @typedef {{title: string, install: string, imports: string, expression: string, used: boolean}} Closure */
/** @typedef {{name: string, packages: Record<string, string>, closures: Closure[]}} Job */

const runtimes = path.resolve(__dirname, "../node_modules");
const scratch = fs.realpathSync(process.argv[2]);

/**
 * @param {Job} job
 * @returns {Promise<{facts: Record<string, string>}>}
 */
async function serialize({ name, packages, closures }) {
    /** @type {Record<string, string>} */
    const facts = {};
    for (const install of new Set(closures.map(closure => closure.install))) {
        const project = fs.mkdtempSync(path.join(scratch, "project-"));
        const importName = install === "under an alias" ? "aliased-sdk" : name;
        const place = path.join(project, "node_modules", importName);
        const folder = install === "linked" ? path.join(project, "sdk") : place;
        fs.cpSync(packages[name], folder, { recursive: true, filter: file => !file.endsWith(".ts") });
        for (const [other, target] of Object.entries({ ...packages, [name]: folder })) {
            if (other !== name || folder !== place) {
                link(target, path.join(project, "node_modules", other));
            }
        }
        enter(project);

        /** @type {Map<string, string>} */
        const written = new Map();
        for (const [i, closure] of closures.entries()) {
            if (closure.install === install) {
                await attempt(facts, closure.title, project, async () => written.set(closure.title, await write(closure, importName, project, i)));
            }
        }
        // An installed package is uploaded with the function. A linked one is not.
        if (install === "linked") {
            fs.rmSync(place);
            fs.rmSync(folder, { recursive: true });
        }
        for (const [title, file] of written) {
            await attempt(facts, title, project, async () => {
                facts[`${title}#output`] = JSON.stringify(require(file).handler());
            });
        }
        process.chdir(scratch);
        fs.rmSync(project, { recursive: true });
    }
    return { facts };
}

/**
 * @param {string} target
 * @param {string} place
 * @returns {void}
 */
function link(target, place) {
    fs.mkdirSync(path.dirname(place), { recursive: true });
    fs.symlinkSync(target, place);
}

/**
 * Makes a folder the program's. The runtime looks for a package's manifest from
 * its own files, and finds it because a real project has both in one node_modules.
 * @param {string} project
 * @returns {void}
 */
function enter(project) {
    process.chdir(project);
    process.env.NODE_PATH = [path.join(project, "node_modules"), runtimes].join(path.delimiter);
    /** @type {any} */ (Module)._initPaths();
}

/**
 * Does one half of a closure's test, with nothing of the project loaded, as in a new process. It notes how that went.
 * @param {Record<string, string>} facts
 * @param {string} title
 * @param {string} project
 * @param {() => Promise<unknown>} work
 * @returns {Promise<void>}
 */
async function attempt(facts, title, project, work) {
    try {
        await work();
        facts[title] = "succeeds";
    } catch (error) {
        facts[title] = `fails: ${firstLine(error).replaceAll(project, ".")}`;
    }
    const shared = fs.realpathSync(runtimes);
    for (const file of Object.keys(require.cache)) {
        if (!file.startsWith(shared) && !file.startsWith(__dirname)) {
            delete require.cache[file];
        }
    }
    forgetRegistrations();
}

/**
 * Serializes a closure, and returns the file that has the result.
 * @param {Closure} closure
 * @param {string} name
 * @param {string} project
 * @param {number} number
 * @returns {Promise<string>}
 */
async function write({ imports, expression, used }, name, project, number) {
    const program = path.join(project, `program${number}.js`);
    fs.writeFileSync(program, `${imports.replaceAll('require("PACKAGE', `require("${name}`)}\nexports.handler = () => ${expression};\n`);
    const { handler } = require(program);
    if (used) {
        handler();
    }
    const file = path.join(project, `serialized${number}.js`);
    fs.writeFileSync(file, (await pulumi.runtime.serializeFunction(handler)).text);
    return file;
}

void serve(serialize);

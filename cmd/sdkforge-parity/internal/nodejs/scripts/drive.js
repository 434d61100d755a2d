// Takes the steps of a scenario with an SDK. The Go package "step" describes them.
"use strict";

const { createRequire } = require("node:module");
const path = require("node:path");
const pulumi = require("@pulumi/pulumi");
const { serve, firstLine } = require("./jobs");
const { forgetRegistrations } = require("./registrations");
const { build, buildFields, read } = require("./values");

/**
 * @typedef {object} Step
 * @property {string} action
 * @property {string} folder
 * @property {string} name
 * @property {import("./values").Field[]} args
 * @property {boolean} positional
 * @property {boolean} options
 * @property {boolean} preview
 * @property {Step} receiver
 * @property {Record<string, string>} config
 * @property {Record<string, string>} environment
 */

/** @typedef {(folder: string) => Record<string, any>} Load */

const patience = 120_000;

/**
 * Ends the current step. The runtime reports some errors only by a promise that nobody awaits.
 * @type {(error: unknown) => void}
 */
let abort = () => {};
process.on("unhandledRejection", error => abort(error));
process.on("uncaughtException", error => abort(error));

/**
 * @param {{project: string, name: string, engine: string, steps: Step[]}} job
 * @returns {Promise<object>}
 */
async function drive({ project, name, engine, steps }) {
    const connect = async () => {
        pulumi.runtime.resetOptions("project", "stack", -1, "", engine, false, "organization");
        await /** @type {any} */ (pulumi.runtime).awaitFeatureSupport();
    };
    forgetRegistrations();
    await connect();
    const requireFromProject = createRequire(path.join(project, "index.js"));
    /** @type {Load} */
    const load = folder => {
        requireFromProject(name);
        return requireFromProject(path.posix.join(name, folder));
    };
    const results = [];
    for (const [index, step] of steps.entries()) {
        await pulumi.runtime.invoke("sdkforge:parity:begin", { step: index });
        pulumi.runtime.setAllConfig(step.config);
        /** @type {any} */ (pulumi.runtime)._setIsDryRun(step.preview);
        Object.assign(process.env, step.environment);
        const timer = setTimeout(() => abort(new Error("the step does not end")), patience);
        try {
            const output = await new Promise((resolve, reject) => {
                abort = reject;
                settle(step, load).then(resolve, reject);
            });
            results.push({ output });
        } catch (error) {
            results.push({ error: firstLine(error) });
            await connect();
        }
        clearTimeout(timer);
        Object.keys(step.environment).forEach(variable => delete process.env[variable]);
    }
    return { results };
}

/**
 * Takes a step, and waits for all that it started.
 * @param {Step} step
 * @param {Load} load
 * @returns {Promise<unknown>}
 */
async function settle(step, load) {
    const taken = take(step, load);
    const output = step.preview ? null : await read(taken, true);
    await /** @type {any} */ (pulumi.runtime).waitForRPCs();
    return output;
}

/**
 * @param {Step} step
 * @param {Load} load
 * @returns {any}
 */
function take(step, load) {
    const subject = load(step.folder)[step.name];
    const args = step.positional ? step.args.map(arg => build(arg.value)) : [buildFields(step.args)];
    const given = ["given"];
    const invokeOptions = step.options ? { version: "9.8.7" } : undefined;
    const options = invokeOptions && {
        ...invokeOptions, protect: true, aliases: [{ name: "given" }], additionalSecretOutputs: given, replaceOnChanges: given,
    };
    // Whether a function takes arguments at all shows in the number of its parameters, which end in the options.
    /** @type {(target: Function, before: number) => unknown[]} */
    const ifTaken = (target, before) => (target.length > before + 1 ? args : []);
    const state = step.args.length > 0 ? args : [undefined];
    switch (step.action) {
        case "create":
            return new subject("subject", args[0], options);
        case "get":
            return subject.get("subject", "id", ...(ifTaken(subject.get, 2).length > 0 ? state : []), options);
        case "exists":
            return subject.exists("id", ...(ifTaken(subject.exists, 1).length > 0 ? state : []), options);
        case "call":
            return take(step.receiver, load)[step.name](...args);
        case "config":
            return readConfig(load(step.folder));
        default:
            return subject(...ifTaken(subject, 0), invokeOptions);
    }
}

/**
 * @param {Record<string, unknown>} module
 * @returns {Record<string, unknown>}
 */
function readConfig(module) {
    return Object.fromEntries(Object.keys(module).map(name => {
        try {
            return [name, module[name]];
        } catch {
            return [name, "(fails)"];
        }
    }));
}

void serve(drive);

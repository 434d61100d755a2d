// The script's side of probe.Run.
"use strict";

const fs = require("node:fs");
const path = require("node:path");

/**
 * Does each job in turn, and exits: an SDK's open connections must not keep the process alive.
 * @template Job
 * @param {(job: Job) => unknown} work
 * @returns {Promise<void>}
 */
async function serve(work) {
    const dir = process.argv[2];
    /** @type {Job[]} */
    const jobs = JSON.parse(fs.readFileSync(path.join(dir, "jobs.json"), "utf8"));
    try {
        for (const [i, job] of jobs.entries()) {
            fs.writeFileSync(path.join(dir, `${i}.json`), JSON.stringify(await work(job)));
        }
    } catch (error) {
        console.error(error);
        process.exit(1);
    }
    // Pulumi's runtime would report the promises that a failed step left behind.
    process.removeAllListeners("exit");
    process.exit(0);
}

/**
 * @param {unknown} error
 * @returns {string}
 */
function firstLine(error) {
    return String(error).split("\n")[0];
}

module.exports = { serve, firstLine };

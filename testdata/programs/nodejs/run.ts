// Runs many programs in one process, since loading the runtime costs more than any of them.
// It reads the jobs from a JSON file, and prints each one's failure, or null, as JSON.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { deploy } from "./engine";

const rpc = require("@pulumi/pulumi/runtime/rpc");

interface Job {
    name: string;
    /** Files whose default export takes an Engine. */
    programs: string[];
    /** The files of the SDK, which all have to load. */
    modules: string[];
}

async function run(job: Job): Promise<void> {
    // Most jobs' packages have one name and version, and only the first to register would count.
    rpc._resetResourceModules();
    rpc._resetResourcePackages();
    for (const program of job.programs) {
        const engine = await deploy();
        await (program.endsWith(".mjs") ? await import(pathToFileURL(program).href) : require(program)).default(engine);
    }
    for (const file of job.modules) {
        for (const [name, value] of Object.entries(require(file))) {
            if (value === undefined && !/config.(index|vars)\.js$/.test(file)) {
                throw new Error(`${file} exports ${name} without a value`);
            }
        }
    }
}

async function main(): Promise<void> {
    const failures: Record<string, string | null> = {};
    for (const job of JSON.parse(readFileSync(process.argv[2], "utf8")) as Job[]) {
        failures[job.name] = await run(job).then(
            () => null,
            (error: Error) => error.stack ?? String(error),
        );
    }
    console.log(JSON.stringify(failures));
}

void main();

// Runs up or preview, and prints what the engine shows.
import automation from "@pulumi/pulumi/automation/index.js";
import { program } from "./program.mjs";

const stack = await automation.LocalWorkspace.createOrSelectStack({ projectName: "e2e", stackName: "dev", program }, { workDir: "." });
console.log((await stack[process.argv[2]]({ diff: true })).stdout);

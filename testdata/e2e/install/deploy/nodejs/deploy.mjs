// Runs up on a stack with a resource of each package, and prints the counts of the changes.
import { Bale } from "@pulumi/hay-loft";
import automation from "@pulumi/pulumi/automation/index.js";
import { Box } from "@pulumi/shed";

async function program() {
    const box = new Box("box", { label: "nails" });
    return { label: new Bale("bale", { label: box.label }).label };
}

const stack = await automation.LocalWorkspace.createOrSelectStack({ projectName: "e2e", stackName: "dev", program }, { workDir: "." });
console.log(JSON.stringify((await stack.up()).summary.resourceChanges));

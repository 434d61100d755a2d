// Runs up or preview on a stack with a secret in each place, and prints what the engine shows.
import automation from "@pulumi/pulumi/automation/index.js";
import { Provider, Room, Safe, getKeyOutput } from "@pulumi/vault";

const lock = (place) => ({ ownerName: "ann", pinCode: `hush-${place}` });

async function program() {
    const provider = new Provider("other", { proxy: lock("provider") });
    const safe = new Safe("safe", { locks: [lock("input")] }, { provider });
    const found = Safe.get("found", "id", { locks: [lock("lookup")] });
    const room = new Room("room", { lock: lock("component") });
    return {
        issued: safe.issued.pinCode,
        found: found.issued.pinCode,
        room: room.key,
        opened: room.open({ word: "hush-argument" }).key,
        cut: getKeyOutput().key,
    };
}

const stack = await automation.LocalWorkspace.createOrSelectStack({ projectName: "e2e", stackName: "dev", program }, { workDir: "." });
console.log((await stack[process.argv[2]]({ diff: true })).stdout);

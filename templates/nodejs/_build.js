// "npm run build": compiles the TypeScript overlays, if there are any, and fills the folder bin with
// the package as it is published. Pulumi's tools and release pipelines look for it there.
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");

/** @param {string} name */
function inPackage(name) {
    return path.join(__dirname, name);
}

/**
 * Returns the files that are published for one that sdkforge wrote.
 * @param {string} name
 */
function published(name) {
    if (name === "tsconfig.json" || name === path.basename(__filename) || path.basename(name).startsWith(".")) {
        return [];
    }
    const isSource = name.endsWith(".ts") && !name.endsWith(".d.ts");
    return isSource ? [".js", ".d.ts"].map((extension) => name.slice(0, -".ts".length) + extension) : [name];
}

/** Returns the exit status. */
function build() {
    // The folder may also hold other projects, so only what sdkforge lists is taken.
    /** @type {string[]} */
    const files = JSON.parse(fs.readFileSync(inPackage(".sdkforge.json"), "utf8")).files;
    fs.rmSync(inPackage("bin"), { force: true, recursive: true });
    if (files.includes("tsconfig.json")) {
        const compiler = path.join(path.dirname(require.resolve("typescript/package.json")), "bin", "tsc");
        const { status } = spawnSync(process.execPath, [compiler, ...process.argv.slice(2)], { cwd: __dirname, stdio: "inherit" });
        if (status !== 0) {
            return status ?? 1;
        }
    }
    for (const name of files.flatMap(published)) {
        fs.cpSync(inPackage(name), inPackage(path.join("bin", name)));
    }
    return 0;
}

if (require.main === module) {
    process.exitCode = build();
}

// Runs each function that closures.cjs has saved in a folder.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");

const files = fs.readdirSync(process.argv[2]);
for (const file of files) {
    assert.equal(require(path.resolve(process.argv[2], file)).handler(), "small", file);
}
assert.equal(files.length, 6);

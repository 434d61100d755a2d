// Serializes functions that use the SDK named by the first argument, into the folder named by the second.
const fs = require("node:fs");
const path = require("node:path");
const pulumi = require("@pulumi/pulumi");

const [name, folder] = process.argv.slice(2);

async function save(title, handler) {
    const { text } = await pulumi.runtime.serializeFunction(handler);
    fs.writeFileSync(path.join(folder, `${title}.js`), text);
}

async function main() {
    // This comes first, while the program has loaded nothing else of the package.
    const enums = require(`${name}/types/enums/store`);
    await save("file", () => enums.Size.Small);

    const shed = require(name);
    const [moduleName, enumName] = ["store", "Size"];
    // A computed name makes the serializer copy the whole object, with whatever has not been read yet.
    await save("whole-root", () => shed[moduleName][enumName].Small);
    await save("whole-types", () => shed.types.enums[moduleName].Size.Small);
    await save("chain", () => shed.store.Size.Small);
    await save("config", () => shed.config.region.replace("north", "small"));

    const { Box, getBox } = shed.store;
    await save("whole-module-after-use", () => shed.store[enumName].Small);
    console.log(Box.name, getBox.name);
}

main().catch((error) => {
    console.error(error);
    process.exitCode = 1;
});

// Holds the SDK of a random schema to what expected.json, beside this file, says of the schema.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type * as pulumi from "@pulumi/pulumi";
import { type Engine, isSecret, type Properties } from "../engine";

interface Call {
    inputs: string[];
    defaults: Properties;
    constants: Properties;
    deprecation: string;
}

interface Expected {
    package: string;
    description: string;
    license: string;
    keywords: string[];
    comments: string[];
    enums: Record<string, string[]>;
    resources: Record<string, Call>;
    functions: Record<string, Call>;
}

/** Returns all that a program can reach from a module, but not through the named members. */
function reachable(module: Record<string, any>, skipped: unknown[]): any[] {
    return Object.values(module)
        .filter((value) => !skipped.includes(value))
        .flatMap((value) => (value?.__esModule ? reachable(value, skipped) : [value]));
}

function reveal(inputs: Properties): Properties {
    return Object.fromEntries(Object.entries(inputs).map(([name, value]: [string, any]) => [name, isSecret(value) ? value.value : value]));
}

/** Gives each input a value that tells it from the others. Its type does not matter to JavaScript. */
function marked(call: Call): Properties {
    return Object.fromEntries(call.inputs.map((name) => [name, { markerOf: name }]));
}

function assertWarned(engine: Engine, call: Call) {
    const messages = engine.warnings.splice(0).map((text) => text.slice(text.indexOf(" is deprecated: ") + 16));
    assert.deepEqual([...new Set(messages)], call.deprecation ? [call.deprecation] : []);
}

async function checkResources(engine: Engine, exported: any[], expected: Expected) {
    for (const [token, call] of Object.entries(expected.resources)) {
        const Class: new (name: string, args?: Properties) => pulumi.Resource =
            exported.find((value) => value?.__pulumiType === token) ?? assert.fail(`no class for ${token}`);
        assert.deepEqual(reveal(await engine.inputs(new Class("bare"))), { ...call.defaults, ...call.constants });
        assert.partialDeepStrictEqual(reveal(await engine.inputs(new Class("full", marked(call)))), { ...marked(call), ...call.constants });
        assertWarned(engine, call);
    }
}

async function checkFunctions(engine: Engine, exported: any[], expected: Expected) {
    const called: string[] = [];
    for (const form of exported.filter((value) => typeof value === "function" && !value.__pulumiType)) {
        const invoke = async (args?: Properties) => {
            const result = form(args);
            await (result instanceof Promise ? result : result.promise());
            return engine.lastCall();
        };
        const [token, inputs] = await invoke();
        const call = expected.functions[token];
        assert.deepEqual(inputs, call.defaults);
        if (call.inputs.length > 0) {
            assert.partialDeepStrictEqual((await invoke(marked(call)))[1], marked(call));
        }
        assertWarned(engine, call);
        called.push(token);
    }
    assert.deepEqual(called.sort(), Object.keys(expected.functions).flatMap((token) => [token, token]).sort());
}

function checkText(root: string, expected: Expected) {
    const read = (file: string) => readFileSync(join(root, file), "utf8");
    assert.partialDeepStrictEqual(JSON.parse(read("package.json")), { license: expected.license, keywords: expected.keywords });
    assert.equal(read("README.md"), expected.description.replace(/\n?$/, "\n"));

    const files = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".d.ts"));
    const comments = files.flatMap((file) => read(file).match(/\/\*\*[^]*?\*\//g) ?? []).join("\n").replaceAll("*\\/", "*/");
    // A NUL is spelt out, and a few characters that are white space to Go are not to JavaScript.
    for (const word of expected.comments.flatMap((text) => text.split(/[\s\p{Cc}]+/u))) {
        assert.ok(comments.includes(word.replaceAll("*\\/", "*/")), `no comment has ${JSON.stringify(word)}`);
    }
}

export default async function (engine: Engine) {
    const expected: Expected = JSON.parse(readFileSync(join(__dirname, "expected.json"), "utf8"));
    const sdk = require(`@pulumi/${expected.package}`);
    const exported = reachable(sdk, [sdk.types.input, sdk.types.output]);

    const enums = reachable(sdk.types.enums, []).map((members) => JSON.stringify(Object.values(members)));
    for (const [token, values] of Object.entries(expected.enums)) {
        assert.ok(enums.includes(JSON.stringify(values)), `no enum has the values of ${token}`);
    }
    await checkResources(engine, exported, expected);
    await checkFunctions(engine, exported, expected);
    checkText(dirname(require.resolve(`@pulumi/${expected.package}`)), expected);
}

// Turns a step's values into inputs, and what an SDK returns into JSON.
"use strict";

const pulumi = require("@pulumi/pulumi");

/** @typedef {{kind: string, scalar: any, type: string, fields: Field[], wrap: string}} Value */
/** @typedef {{name: string, value: Value | null}} Field */

class Helper extends pulumi.CustomResource {}

/**
 * @param {Value | null} value
 * @returns {unknown}
 */
function build(value) {
    const bare = buildBare(value);
    switch (value?.wrap) {
        case "derived":
            return new Helper("sdkforge:index:Source", "helper").urn.apply(() => bare);
        case "unknown":
            return new Helper("sdkforge:index:Source", "pending").id.apply(() => bare);
        case "secret":
            return pulumi.secret(bare);
        default:
            return bare;
    }
}

/**
 * @param {Value | null} value
 * @returns {unknown}
 */
function buildBare(value) {
    switch (value?.kind) {
        case "list":
            return value.fields.map(item => build(item.value));
        case "map":
        case "object":
            return buildFields(value.fields);
        case "asset":
            return new pulumi.asset.StringAsset(value.scalar);
        case "archive":
            return new pulumi.asset.RemoteArchive(value.scalar);
        case "resource":
            return new Helper(value.type, "helper");
        default:
            return value?.scalar;
    }
}

/**
 * @param {Field[]} fields
 * @returns {Record<string, unknown>}
 */
function buildFields(fields) {
    return Object.fromEntries(fields.map(({ name, value }) => [name, build(value)]));
}

/**
 * @param {any} value
 * @param {boolean} [isSubject] whether to go into a resource, or only name its class
 * @returns {Promise<unknown>}
 */
async function read(value, isSubject) {
    if (pulumi.Output.isInstance(value)) {
        const inner = await read(await /** @type {any} */ (value).promise());
        const { specialSigKey, specialSecretSig } = pulumi.runtime;
        return (await pulumi.isSecret(value)) ? { [specialSigKey]: specialSecretSig, value: inner } : inner;
    }
    if (value instanceof Promise) {
        return read(await value);
    }
    if (Array.isArray(value)) {
        return Promise.all(value.map(item => read(item)));
    }
    if (typeof value !== "object" || value === null) {
        return value === undefined ? "(undefined)" : value;
    }
    if (pulumi.Resource.isInstance(value) && !isSubject) {
        return `(${value.constructor.name} ${await read(value.urn)})`;
    }
    const names = Object.keys(value).filter(name => !pulumi.Resource.isInstance(value) || pulumi.Output.isInstance(Reflect.get(value, name)));
    return Object.fromEntries(await Promise.all(names.map(async name => [name, await read(value[name])])));
}

module.exports = { build, buildFields, read };

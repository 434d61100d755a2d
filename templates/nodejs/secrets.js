const pulumi = require("@pulumi/pulumi");

/**
 * Where the secrets in a value are. `true` is the value itself, and `type` is a key of the table `types`.
 * `use` applies unless the property `when` is known to be none of `is`.
 * @typedef {true | { type: string } | { items: Where } | { values: Where } | { oneOf: Where[] }
 *     | { when: string, is: string[], use: Where }} Where
 */

/** @type {Record<string, Record<string, Where>>} By token and property. Filled in at the end of the file. */
const types = {};

/**
 * Returns a copy of an input in which the secrets are marked. What does not fit `where` stays as it is.
 * @param {any} value
 * @param {Where} where
 * @returns {any}
 */
function mark(value, where) {
    if (value === undefined || value === null || typeof value === "function") {
        return value;
    }
    if (where === true) {
        return pulumi.secret(value);
    }
    if (pulumi.Output.isInstance(value)) {
        return value.apply((known) => mark(known, where));
    }
    if (value instanceof Promise) {
        return value.then((known) => mark(known, where));
    }
    if ("oneOf" in where) {
        return where.oneOf.reduce(mark, value);
    }
    if (Array.isArray(value)) {
        return "items" in where ? value.map((item) => mark(item, where.items)) : value;
    }
    if (!isRecord(value) || "items" in where) {
        return value;
    }
    if ("when" in where) {
        const tag = value[where.when];
        return typeof tag === "string" && !where.is.includes(tag) ? value : mark(value, where.use);
    }
    const copy = { ...value };
    for (const key of Object.keys(copy)) {
        if ("values" in where) {
            copy[key] = mark(copy[key], where.values);
        } else if (Object.hasOwn(types[where.type], key)) {
            copy[key] = mark(copy[key], types[where.type][key]);
        }
    }
    return copy;
}
exports.mark = mark;

/** @param {unknown} value */
function isRecord(value) {
    const { Asset, Archive } = pulumi.asset;
    return typeof value === "object" && ![pulumi.Resource, Asset, Archive].some((kind) => kind.isInstance(value));
}

const pulumi = require("@pulumi/pulumi");
/** @type {any} Its declarations have only what overlays may use. */
const utilities = require("./utilities");

/**
 * Leads from a value to the objects of one type inside it.
 * @typedef {object} Way
 * @property {string} type A key of the table `types`.
 * @property {string} [through] An "l" for each list and an "m" for each map around the objects, the outermost first.
 * @property {string} [discriminator] In a union, the property that tells the members apart.
 * @property {string[]} [others] The values of that property that select another member.
 */

/**
 * By token and property: `true` for a secret, or the ways to those inside. Filled in at the end of the file.
 * @type {Record<string, Record<string, true | Way[]>>}
 */
const types = {};

/**
 * Returns a copy of an input in which the secrets are marked. What fits no way stays as it is.
 * @param {any} value
 * @param {true | Way[]} where
 * @returns {any}
 */
function mark(value, where) {
    if (value === undefined || value === null || typeof value === "function") {
        return value;
    }
    return where === true ? utilities.hide(value) : where.reduce(follow, value);
}
exports.mark = mark;

/**
 * @param {any} value
 * @param {Way} way
 * @returns {any}
 */
function follow(value, way) {
    if (pulumi.Output.isInstance(value)) {
        return value.apply((known) => follow(known, way));
    }
    if (value instanceof Promise) {
        return value.then((known) => follow(known, way));
    }
    const { through = "", discriminator = "", others = [] } = way;
    const inside = { ...way, through: through.slice(1) };
    if (through.startsWith("l")) {
        return Array.isArray(value) ? value.map((item) => follow(item, inside)) : value;
    }
    if (!isRecord(value) || (through === "" && others.includes(value[discriminator]))) {
        return value;
    }
    const copy = { ...value };
    for (const key of Object.keys(copy)) {
        if (through !== "") {
            copy[key] = follow(copy[key], inside);
        } else if (Object.hasOwn(types[way.type], key)) {
            copy[key] = mark(copy[key], types[way.type][key]);
        }
    }
    return copy;
}

/** @param {unknown} value */
function isRecord(value) {
    const { Asset, Archive } = pulumi.asset;
    const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
    return isObject && ![pulumi.Resource, Asset, Archive].some((kind) => kind.isInstance(value));
}

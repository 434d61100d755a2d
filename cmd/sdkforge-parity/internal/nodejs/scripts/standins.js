// Stands in for the packages that an SDK loads and that are not installed, so that its own names can still be seen.
"use strict";

const fs = require("node:fs");
const Module = /** @type {any} */ (require("node:module"));

/**
 * Returns something that has every property, and can be called, constructed and extended.
 * @returns {any}
 */
function anything() {
    /** @type {any} */
    const standIn = new Proxy(function () {}, {
        get(target, name, receiver) {
            if (name === Symbol.toPrimitive) {
                return () => "";
            }
            // A class of the SDK that extends a stand-in has only the members that it declares.
            if (typeof name === "symbol" || name === "then" || name === "prototype" || receiver !== standIn) {
                return Reflect.get(target, name);
            }
            return name === "__esModule" ? true : anything();
        },
        apply: anything,
    });
    return standIn;
}

/**
 * Returns the package that an import names, or undefined if it names a file.
 * @param {string} specifier
 * @returns {string | undefined}
 */
function packageOf(specifier) {
    return /^(@[^/]+\/)?[^./][^/]*/.exec(specifier)?.[0];
}

/**
 * Does some work, during which the files under root get a stand-in for each package that they cannot find.
 * @param {string} root
 * @param {Set<string>} missing gets the names of those packages
 * @param {() => void} work
 * @returns {void}
 */
function withStandIns(root, missing, work) {
    const original = Module.prototype.require;
    Module.prototype.require = function (/** @type {string} */ specifier) {
        const name = packageOf(specifier);
        if (name && this.filename?.startsWith(root) && !Module.isBuiltin(specifier) && !isInstalled(name, this.paths)) {
            missing.add(name);
            return anything();
        }
        return original.call(this, specifier);
    };
    try {
        work();
    } finally {
        Module.prototype.require = original;
    }
}

/**
 * @param {string} name
 * @param {string[]} folders the node_modules folders to look in
 * @returns {boolean}
 */
function isInstalled(name, folders) {
    return folders.some(folder => fs.existsSync(`${folder}/${name}`));
}

module.exports = { packageOf, withStandIns };

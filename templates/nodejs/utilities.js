const pulumi = require("@pulumi/pulumi");
const lazy = require("./_lazy");

/** @type {{ pluginDownloadURL?: string }} Filled in at the end of the file. */
const plugin = {};

/**
 * Returns the value of the first variable that is not empty and that `parse` accepts.
 * @template T
 * @param {string[]} names
 * @param {(text: string) => T | undefined} parse
 */
function fromEnvironment(names, parse) {
    for (const name of names) {
        const text = process.env[name];
        const value = typeof text === "string" && text !== "" ? parse(text) : undefined;
        if (value !== undefined) {
            return value;
        }
    }
    return undefined;
}

/** @param {RegExp} form */
function numberLike(form) {
    return (/** @type {string} */ text) => (form.test(text) && Number.isFinite(Number(text)) ? Number(text) : undefined);
}

/** @param {string} text */
function parseBoolean(text) {
    if (/^(1|t|T|true|True|TRUE)$/.test(text)) {
        return true;
    }
    return /^(0|f|F|false|False|FALSE)$/.test(text) ? false : undefined;
}

/** @param {string[]} names */
exports.getEnv = (...names) => fromEnvironment(names, (text) => text);

/** @param {string[]} names */
exports.getEnvBoolean = (...names) => fromEnvironment(names, parseBoolean);

/** @param {string[]} names */
exports.getEnvInteger = (...names) => fromEnvironment(names, numberLike(/^\s*[+-]?\d+\s*$/));

/** @param {string[]} names */
exports.getEnvNumber = (...names) => fromEnvironment(names, numberLike(/^\s*[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?\s*$/i));

/** @returns {string} */
function getVersion() {
    // Some release pipelines stamp a tag's name, with its "v", into the manifest.
    return require("./package.json").version.replace(/^v/, "");
}
exports.getVersion = getVersion;

function resourceOptsDefaults() {
    return { version: getVersion(), ...plugin };
}
exports.resourceOptsDefaults = resourceOptsDefaults;

/**
 * Puts a program's options over the package's, and adds those that the schema sets.
 * @param {pulumi.CustomResourceOptions | undefined} opts
 * @param {pulumi.CustomResourceOptions} [added]
 */
exports.options = (opts, added) => {
    const merged = pulumi.mergeOptions(resourceOptsDefaults(), opts);
    return added ? pulumi.mergeOptions(merged, added) : merged;
};

/**
 * Reads a property that has the name of a method which every object inherits.
 * @param {Record<string, unknown>} args
 * @param {string} name
 */
exports.given = (args, name) => (typeof args[name] === "function" ? undefined : args[name]);

/** @param {unknown} value */
function isAbsent(value) {
    return value === undefined || value === null;
}

/** @param {unknown} value */
exports.secret = (value) => (isAbsent(value) ? undefined : pulumi.secret(value));

/**
 * Waits for all the promises and Outputs in an input.
 * @param {any} input
 * @returns {pulumi.OutputInstance<unknown>}
 */
function resolved(input) {
    return pulumi.output(input);
}

/**
 * Makes a secret of an input or an Output, unless it turns out to have no value: a secret is sent even if it holds nothing.
 * @param {any} input
 */
function hide(input) {
    if (isAbsent(input)) {
        return input;
    }
    /** @type {any} The runtime does not declare the second parameter of apply, which keeps the known parts of a value in a preview. */
    const output = pulumi.Output.isInstance(input) ? input : resolved(input);
    // pulumi.secret(value) would copy the value, and an asset in it would lose its class.
    return output.apply((/** @type {unknown} */ value) => (isAbsent(value) ? value : pulumi.secret(true).apply(() => value)), true);
}
exports.hide = hide;

/**
 * Makes secrets of some of a resource's outputs.
 * @param {Record<string, unknown>} resource
 * @param {string[]} names
 */
exports.hideOutputs = (resource, names) => {
    for (const name of names) {
        Object.defineProperty(resource, name, { value: hide(resource[name]) });
    }
};

/** @param {unknown} input */
exports.json = (input) => resolved(input).apply((value) => JSON.stringify(value));

/**
 * @param {unknown} value
 * @param {(value: unknown) => unknown} provideDefaults
 */
function withDefaults(value, provideDefaults) {
    return isAbsent(value) ? undefined : provideDefaults(value);
}
exports.withDefaults = withDefaults;

/** @type {typeof withDefaults} */
exports.applyDefaults = (input, provideDefaults) =>
    withDefaults(input, () => resolved(input).apply((value) => withDefaults(value, provideDefaults)));

/**
 * Reads a method's result that is no object. The runtime's callSingle, which does the same, came only in Pulumi 3.170.
 * @param {Record<string, unknown> | undefined} result
 */
exports.soleValue = (result) => Object.values(result ?? {})[0];

/**
 * @param {string} tok
 * @param {pulumi.Inputs} props
 * @param {pulumi.Resource} [res]
 * @param {{ property?: string }} [opts]
 * @param {Promise<string | undefined>} [packageRef]
 */
exports.callAsync = async (tok, props, res, opts, packageRef) => {
    /** @type {any} The runtime does not declare the members that take an Output apart. */
    const result = pulumi.runtime.call(tok, props, res, packageRef);
    const [value, known, secret] = await Promise.all([result.promise(true), result.isKnown, result.isSecret]);
    if (!known || secret) {
        const fault = known ? "a secret value" : "an unknown value";
        throw new Error(`The provider answered ${tok} with ${fault}, but its schema promises a plain one.`);
    }
    return opts?.property ? value[opts.property] : value;
};

/**
 * Returns the ways to decode a package's configuration, which holds strings as they are and all else as JSON.
 * @param {string} name
 */
exports.configReader = (name) => {
    const config = new pulumi.Config(name);
    const jsonOrText = (/** @type {string} */ key) => {
        try {
            return config.getObject(key);
        } catch {
            return config.get(key);
        }
    };
    return {
        text: (/** @type {string} */ key) => config.get(key),
        json: (/** @type {string} */ key) => config.getObject(key),
        jsonOrText,
        // One of some strings, which may be written with JSON's quotes or without.
        choice: (/** @type {string} */ key) => (typeof jsonOrText(key) === "string" ? jsonOrText(key) : config.get(key)),
    };
};

exports.getter = lazy.getter;
exports.lazyLoad = lazy.members;

/**
 * Keeps the Output that the runtime assigns to `wireName` from hiding the member of that name.
 * The Output goes to `name`, or nowhere if that is empty.
 * @param {{ prototype: Record<string, unknown> }} resourceClass
 * @param {string} wireName
 * @param {string} name
 */
exports.divert = (resourceClass, wireName, name) => {
    const inherited = resourceClass.prototype[wireName];
    const assigned = new WeakMap();
    Object.defineProperty(resourceClass.prototype, wireName, {
        get() {
            return assigned.has(this) ? assigned.get(this) : inherited;
        },
        set(value) {
            if (!pulumi.Output.isInstance(value)) {
                assigned.set(this, value);
            } else if (name !== "") {
                Object.defineProperty(this, name, { configurable: true, enumerable: true, value });
            }
        },
    });
};

/**
 * Tells the runtime how to make an instance for a reference to one of the package's resources.
 * @param {string} packageName
 * @param {Record<string, () => new (name: string, args: undefined, opts: { urn: string }) => any>} classes By token.
 * @param {(name: string, type: string, urn: string) => unknown} [standIn] For the other types, in an SDK that has only a part of its package.
 */
exports.register = (packageName, classes, standIn) => {
    const version = getVersion();
    /** @type {(name: string, type: string, urn: string) => any} */
    const construct = (name, type, urn) => {
        if (!classes[type] && standIn) {
            return standIn(name, type, urn);
        }
        if (!classes[type]) {
            throw new Error(`${packageName} ${version} has no resource of type ${type}`);
        }
        return new (classes[type]())(name, undefined, { urn });
    };
    const modules = new Set();
    for (const token of Object.keys(classes)) {
        if (token.startsWith("pulumi:providers:")) {
            pulumi.runtime.registerResourcePackage(packageName, { version, constructProvider: construct });
        } else {
            modules.add(token.split(":")[1]);
        }
    }
    for (const name of modules) {
        pulumi.runtime.registerResourceModule(packageName, name, { version, construct });
    }
};

// Defers each file of this package until a program reads one of its names.
// It does not load Pulumi's runtime, so the files that hold only enums need none.

// Pulumi's closure serializer reads this same cached object to learn how to import a captured file. With
// an "exports" map it throws if the package is installed under another name, as an npm alias is. Without one
// it writes the file's own path, which the map allows. Node.js resolves imports from a copy of its own.
Reflect.deleteProperty(require("./package.json"), "exports");

/**
 * Makes a property as an assignment does.
 * @param {object} target
 * @param {string} name
 * @param {unknown} value
 */
function assign(target, name, value) {
    Reflect.defineProperty(target, name, { configurable: true, enumerable: true, writable: true, value });
}

/**
 * Defines a property whose value is worked out at every read.
 * @param {object} target
 * @param {string} name
 * @param {() => unknown} get
 */
function getter(target, name, get) {
    Object.defineProperty(target, name, { configurable: true, enumerable: true, get });
}
exports.getter = getter;

/**
 * Defines a property that becomes a plain value when it is first read or assigned. It returns the getter.
 * @param {object} target
 * @param {string} name
 * @param {() => unknown} load
 */
function once(target, name, load) {
    /** @type {unknown} */
    let value;
    const get = () => {
        value = value ?? load();
        // There is no value yet while an import cycle is loading the file. A mock that
        // wraps this getter, and calls it, has to stay in place.
        if (value !== undefined && Object.getOwnPropertyDescriptor(target, name)?.get === get) {
            assign(target, name, value);
        }
        return value;
    };
    const set = (/** @type {unknown} */ given) => assign(target, name, given);
    Object.defineProperty(target, name, { configurable: true, enumerable: true, get, set });
    return get;
}

/**
 * Exports classes or functions from a file that loads when one of them is first read.
 * @param {object} target
 * @param {string[]} names
 * @param {() => Record<string, unknown>} load
 */
exports.members = (target, names, load) => {
    for (const name of names) {
        once(target, name, () => load()[name]);
    }
};

/** @type {WeakSet<object>} The getters of modules and enums. */
const valueGetters = new WeakSet();

/**
 * Exports a module or an enum, which loads when it is first read or described.
 * @param {object} target
 * @param {string} name
 * @param {() => unknown} load
 */
exports.value = (target, name, load) => {
    valueGetters.add(once(target, name, load));
};

/**
 * Returns a view of an index in which modules and enums are plain values even before they are read. Mocking
 * libraries and the closure serializer look at a property's descriptor, and refuse or copy a getter.
 * @param {object} index
 */
exports.view = (index) =>
    new Proxy(index, {
        getOwnPropertyDescriptor(target, name) {
            const get = Reflect.getOwnPropertyDescriptor(target, name)?.get;
            if (get && valueGetters.has(get)) {
                get();
            }
            return Reflect.getOwnPropertyDescriptor(target, name);
        },
    });

/**
 * Passes on a file's exports. Node.js knows a call of this name, and offers them to ES modules too.
 * @param {Record<string, unknown>} source
 * @param {object} target
 */
exports.__exportStar = (source, target) => {
    for (const name of Object.keys(source)) {
        if (name !== "default" && !Object.hasOwn(target, name)) {
            getter(target, name, () => source[name]);
        }
    }
};

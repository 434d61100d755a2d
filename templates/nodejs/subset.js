// Says how to get a member that was left out of this SDK, when a program reaches for one.

// The end of this file sets it.
exports.advice = "";

/**
 * Makes some names that an object lacks throw when they are read. They are not its own properties,
 * since mocking libraries and the closure serializer read all of those.
 * @param {object} target
 * @param {(name: string) => string | undefined} describe Gives nothing for a name that is simply undefined.
 */
function refuse(target, describe) {
    const inherited = new Proxy(Object.create(Object.getPrototypeOf(target)), {
        get(rest, name, receiver) {
            const missing = typeof name === "string" && !(name in rest) && describe(name);
            if (missing) {
                throw new Error(`${missing} was left out. ${exports.advice}`);
            }
            return Reflect.get(rest, name, receiver);
        },
    });
    Object.setPrototypeOf(target, inherited);
}

/**
 * @param {object} index
 * @param {string} qualifier What leads to the index, such as "store.".
 * @param {string[]} names What the whole SDK also has there.
 */
exports.lacks = (index, qualifier, names) => refuse(index, (name) => (names.includes(name) ? qualifier + name : undefined));

/**
 * Returns a resource with only a URN and an ID, for a reference to one whose class was left out.
 * A component may return such a reference in an output that the program never reads.
 * @param {string} name
 * @param {string} type
 * @param {string} urn
 */
exports.standIn = (name, type, urn) => {
    const resource = Reflect.construct(require("@pulumi/pulumi").CustomResource, [type, name, undefined, { urn }]);
    // Promises, JSON and the runtime ask any object for these, and for names that start with no letter.
    refuse(resource, (key) => (/^(?!then$|toJSON$)[a-z]/i.test(key) ? `"${key}" cannot be read, because ${type}` : undefined));
    return resource;
};

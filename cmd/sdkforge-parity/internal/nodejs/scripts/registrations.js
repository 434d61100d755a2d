"use strict";

/**
 * Empties the runtime's tables of resource classes. One process loads
 * many SDKs, and those of one package would otherwise take each other's place.
 * @returns {void}
 */
function forgetRegistrations() {
    const state = /** @type {Record<string, () => Map<string, unknown>>} */ (
        /** @type {unknown} */ (require("@pulumi/pulumi/runtime/state"))
    );
    state.getResourceModules().clear();
    state.getResourcePackages().clear();
}

module.exports = { forgetRegistrations };

// A library whose declarations have to name types that it never imports.
import * as store from "@pulumi/shed/store/v1";

export function describe(box: store.Box, args: store.BoxArgs) {
    return {
        given: args.lid,
        lid: box.lid,
        tag: box.lid.apply((lid) => lid && lid.tag),
        grade: box.lid.apply((lid) => lid && lid.grade),
        found: store.getBoxOutput({}),
    };
}

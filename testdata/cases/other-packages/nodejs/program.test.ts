import assert from "node:assert/strict";
import * as barn from "@pulumi/barn";
import * as shed from "@pulumi/shed";
import { type Engine, reference, valueOf } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    const [stack, keeper] = [new barn.loft.Stack("stack"), new barn.Provider("keeper")];
    const box = new shed.Box("box", { bale: {}, crop: barn.loft.Crop.Hay, stack, keeper });
    assert.deepEqual(await engine.inputs(box), {
        bale: { weight: 20 },
        crop: "hay",
        stack: reference(await valueOf(stack.urn), "stack-id"),
        keeper: reference(await valueOf(keeper.urn), "keeper-id"),
    });
    const bale: barn.types.output.loft.Bale | undefined = await valueOf(box.bale);
    assert.equal(bale?.weight, 20);
    assert.ok((await valueOf(box.stack)) instanceof barn.loft.Stack);
    assert.ok((await valueOf(box.keeper)) instanceof barn.Provider);

    // @ts-expect-error The enum has no such value.
    void (() => new shed.Box("box", { crop: "grain" }));
}

import assert from "node:assert/strict";
import * as shed from "@farm/shed";
import { type Engine, valueOf } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    assert.deepEqual(require("@farm/shed/package.json").pulumi, {
        resource: true,
        name: "barn",
        version: "2.0.0",
        parameterization: { name: "shed", version: "1.0.0", value: "c2hlZA==" },
    });

    const box = new shed.Box("box");
    const registered = [await engine.sent(box), await engine.sent(new shed.Provider("shed")), await engine.sent(shed.Box.get("found", "id"))];
    await shed.getBox();
    await valueOf(box.open());
    assert.deepEqual([...registered, ...engine.calls].map((sent) => sent.request.packageref), Array(5).fill("mock-uuid"));
    assert.partialDeepStrictEqual(engine.packages, [
        { name: "barn", version: "2.0.0", parameterization: { name: "shed", version: "1.0.0", value: "c2hlZA==" } },
    ]);
}

import assert from "node:assert/strict";
import * as shed from "@pulumi/shed";
import { Aux } from "@pulumi/shed/aux";
import * as con from "@pulumi/shed/con";
import { Aux as ConAux } from "@pulumi/shed/con/aux.js";
import { Com0 } from "@pulumi/shed/com0";
import { Com0_ } from "@pulumi/shed/com0_";
import { nul } from "@pulumi/shed/nul";
import { Lpt1 } from "@pulumi/shed/types/enums/con";
import { Index } from "@pulumi/shed/index_";
import { type Engine, valueOf } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    for (const Class of [shed.Index, shed.Utilities, shed.Init, shed.Doc, shed.Outputs]) {
        assert.equal((await engine.sent(new Class("it", { label: "a" }))).token, `shed:index:${Class.name}`);
    }
    const lid: shed.types.output.Lid | undefined = await valueOf(new shed.Box("box", { lid: { label: "a" } }).lid);
    assert.equal(lid?.label, "a");
    assert.equal(Index, shed.Index);

    assert.deepEqual([Aux, Com0, Com0_, ConAux, con.Aux, con.width], [shed.Aux, shed.Com0, shed.Com0_, shed.con.Aux, ConAux, 80]);
    assert.equal(nul, shed.nul);
    assert.equal((await engine.sent(new shed.Aux("a"))).token, "shed:index:Aux");
    assert.equal((await engine.sent(new shed.Com0("a"))).token, "shed:index:Com0");
    assert.equal((await engine.sent(new shed.aux_.Box("a"))).token, "shed:aux_:Box");
    assert.equal((await engine.sent(new shed.lpt0.Box("a"))).token, "shed:lpt0:Box");
    const prn: shed.types.output.con.Prn | undefined = await valueOf(new con.Aux("b", { prn: { label: "p" }, port: Lpt1.Wide }).prn);
    assert.equal(prn?.label, "p");
}

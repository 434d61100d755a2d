import assert from "node:assert/strict";
import * as pulumi from "@pulumi/pulumi";
import * as shed from "@pulumi/shed";
import { type Engine, secret, valueOf } from "../../../programs/nodejs/engine";

export default async function (engine: Engine) {
    // oxlint-disable-next-line unicorn/no-thenable -- The schema has a property of that name.
    const given = { toString: "a", constructor: "b", __name: "c", __version: "d", then: "e", name: "f", args: "g", opts: "h" };
    const box = new shed.Box("box", { ...given, tag: { toString: "t" }, tags: [{ toString: "u" }], mode: shed._default.Mode.Mode_1e_21 });
    assert.deepEqual(await engine.inputs(box), {
        ...given, constructor: secret("b"), valueOf: "v", tag: { toString: "t", valueOf: "v" }, tags: [{ toString: "u" }], mode: 1e21,
    });
    assert.deepEqual([await valueOf(box.__name_), (box as unknown as { __name: string }).__name, (await engine.sent(box)).request.version], ["c", "box", "1.0.0"]);
    assert.deepEqual(await engine.inputs(new shed.Box("bare", { toString: "a", tag: {} })), { toString: "a", valueOf: "v", tag: { valueOf: "v" } });
    assert.throws(() => new shed.Box("none", undefined as never), /Missing required property 'toString'/);
    assert.throws(() => new shed.Error("none", undefined as never), (error) => error instanceof Error);

    const classes = {
        "index:Object": shed.Object, "index:Vars": shed.Vars, "yard:Gate": shed.yard.Gate,
        "cold_store:Box": shed.cold_store.Box, "cold-store:Box": shed.cold_store_.Box, "types/input:Box": shed.types.input_.Box,
        "exports:Box": shed.exports.Box, "shop/index:Box": shed.shop.index.Box, "node_modules:Box": shed.node_modules.Box,
        ".git:Box": shed._git.Box,
    };
    for (const [token, Class] of Object.entries(classes)) {
        assert.equal((await engine.sent(new Class("it"))).token, `shed:${token}`);
    }
    const functions = {
        "index:delete": shed.delete_, "index:config": shed.configFunction, "index:require": shed.require_, "index:get.box": shed.getBox,
        "yard:index": shed.yard.index,
    };
    for (const [token, call] of Object.entries(functions)) {
        await call({ label: "a" });
        assert.deepEqual(engine.lastCall(), [`shed:${token}`, { label: "a" }]);
    }
    await shed.pack(undefined, "a", { toString: "s", valueOf: undefined }, 1);
    assert.deepEqual(engine.lastCall()[1], { class: "a", inputs_: { toString: "s", valueOf: "v" }, "max-age": 1 });
    const tag: shed.types.output.Tag | undefined = (await shed.inputs({ tag: {} })).tag;
    const lid: shed.types.output.Tag.Lid = { size: 1 };
    assert.deepEqual([tag, lid.size, shed.types.enums.Error.X, shed.static.Flag.False], [{ valueOf: "v" }, 1, "x", false]);

    engine.answers["shed:index:Promise"] = { initialize: "i" };
    engine.answers["shed:index:Promise/getData"] = { res: "data" };
    engine.answers["shed:index:Promise/open"] = { result: "opened" };
    const promise = new shed.Promise("promise", { open: "wide" });
    assert.deepEqual(await engine.inputs(promise), { open: "wide" });
    assert.deepEqual([await promise.getData_(), await valueOf(promise.open({ "max-age": 1 }))], ["data", "opened"]);
    assert.equal(await valueOf(promise.initialize_), "i");

    const provider = new shed.Provider("provider", { pkg: "p" });
    assert.equal(await valueOf(provider.pkg_), "p");
    assert.match((await engine.sent(new shed.Vars("owned", {}, { provider }))).request.provider, /provider-id$/);

    pulumi.runtime.setAllConfig({ "shed:max-age": "1", "shed:class": "a", "shed:read": "b", "shed:utilities": "c", "shed:Object": "d" });
    const { config } = shed;
    assert.deepEqual([config.maxAge, config.class_, config.read, config.utilities_, config.Object], [1, "a", "b", "c", "d"]);
}

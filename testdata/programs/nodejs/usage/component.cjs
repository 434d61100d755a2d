// The runtime infers the schema of the component in the folder kit, which takes a resource and nested types of the SDK.
const assert = require("node:assert/strict");
const path = require("node:path");
const { Analyzer } = require("@pulumi/pulumi/provider/experimental/analyzer");

const { components, typeDefinitions } = new Analyzer(path.resolve("kit"), "kit", { name: "kit" }, new Set(["Kit"])).analyze();
assert.equal(components.Kit.inputs.box.$ref, "/shed/v1.2.3/schema.json#/resources/shed:store:Box");
assert.equal(typeDefinitions.HingeArgs.properties.pins.items.$ref, "#/types/kit:index:PinArgs");
assert.equal(typeDefinitions.Pin.properties.length.description, "In millimetres.");

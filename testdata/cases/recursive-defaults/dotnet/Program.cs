using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    var root = new Pulumi.Shed.Inputs.NodeArgs { Next = new Pulumi.Shed.Inputs.NodeArgs(), Kids = { new Pulumi.Shed.Inputs.NodeArgs() }, ByName = { ["a"] = new Pulumi.Shed.Inputs.NodeArgs() } };
    await engine.Sent(new Box("b", new() { Root = root }), "{'root': {'weight': 1, 'next': {'weight': 1}, 'kids': [{'weight': 1}], 'byName': {'a': {'weight': 1}}}}");
});

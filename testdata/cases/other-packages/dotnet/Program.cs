using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    var (stack, keeper) = (new Pulumi.Barn.Loft.Stack("stack"), new Pulumi.Barn.Provider("keeper"));
    var box = new Box("b", new() { Bale = new Pulumi.Barn.Loft.Inputs.BaleArgs(), Crop = Pulumi.Barn.Loft.Crop.Hay, Stack = stack, Keeper = keeper });
    await engine.Sent(box, "{'bale': {'weight': 20}, 'crop': 'hay', 'stack': 'resource stack', 'keeper': 'resource keeper'}");
    await Is(new object[] { box.Bale, box.Crop, box.Stack, box.Keeper }, "[{'Weight': 20}, 'hay', 'Stack stack', 'Provider keeper']");
});

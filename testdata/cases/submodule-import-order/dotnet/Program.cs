using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    await Is(new Pulumi.Shed.Store.Box("b", new() { Lid = new Pulumi.Shed.Store.Inputs.LidArgs { Label = "l" } }).Lid, "{'Label': 'l'}");
});

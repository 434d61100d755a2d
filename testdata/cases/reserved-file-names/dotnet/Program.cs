using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    await engine.Has(new Pulumi.Shed.Index("a"), "type", "shed:index:Index");
    await engine.Has(new Utilities("b"), "type", "shed:index:Utilities");
    await engine.Has(new Init("c"), "type", "shed:index:Init");
    await engine.Has(new Doc("d"), "type", "shed:index:Doc");
    await engine.Has(new Outputs("e"), "type", "shed:index:Outputs");
    await engine.Has(new Aux("g"), "type", "shed:index:Aux");
    await engine.Has(new Pulumi.Shed.Con.Aux("h", new() { Port = Pulumi.Shed.Con.Lpt1.Wide }), "type", "shed:con:Aux");
    await Is(new Box("f", new() { Lid = new Pulumi.Shed.Inputs.LidArgs { Label = "l" } }).Lid.Apply((Pulumi.Shed.OutputTypes.Lid? lid) => lid!.Label), "l");
});

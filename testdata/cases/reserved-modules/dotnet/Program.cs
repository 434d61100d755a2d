using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    await engine.Has(new Pulumi.Shed.Types.Box("a"), "type", "shed:types:Box");
    await engine.Has(new Pulumi.Shed.ConfigModule.Box("b"), "type", "shed:config:Box");
    await engine.Has(new Pulumi.Shed.Input.Box("c"), "type", "shed:input:Box");
    await engine.Has(new Pulumi.Shed.Internal.Box("d"), "type", "shed:internal:Box");
    await engine.Has(new Pulumi.Shed.Utilities.Box("e"), "type", "shed:utilities:Box");
    await engine.Has(new Pulumi.Shed.Outputs.Box("f"), "type", "shed:outputs:Box");
    await Is(new Box("g", new() { Lid = new Pulumi.Shed.Inputs.LidArgs { Label = "l" } }).Lid.Apply((Pulumi.Shed.Outputs.Lid? lid) => lid!.Label), "l");
    await Is(Config.Zone, "north");
}, ("shed:zone", "north"));

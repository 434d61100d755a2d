using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    await Is(new Pulumi.Shed.East.Box("e", new() { Lid = new Pulumi.Shed.West.Inputs.LidArgs { Grade = Pulumi.Shed.East.Grade.Low } }).Lid, "{'Grade': 'low'}");
    await Is(new Pulumi.Shed.West.Box("w", new() { Lid = new Pulumi.Shed.East.Inputs.LidArgs { Grade = Pulumi.Shed.West.Grade.High } }).Lid, "{'Grade': 'high'}");
});

using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    var lid = new Pulumi.Shed.ColdStore.Inputs.LidArgs { Label = "l" };
    var box = new Pulumi.Shed.ColdStore.Box("b", new() { Lid = lid, Grade = Pulumi.Shed.ColdStore.Grade.Low });
    await engine.Has(box, "type", "shed:cold-store:Box");
    await engine.Sent(box, "{'lid': {'label': 'l'}, 'grade': 'low'}");
    await Is(new Rack("r", new() { Lid = lid }).Lid.Apply(read => read!.Label), "l");
});

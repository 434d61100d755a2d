using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    var inputs = new Pulumi.Shed.Types.Inputs.Core.V1.BoxArgs { Lid = new Pulumi.Shed.Types.Inputs.Core.V1.LidArgs { Label = "l" }, Hinge = "left" };
    KubernetesResource box = new Pulumi.Shed.Core.V1.Box("b", inputs);
    await engine.Sent(box, "{'kind': 'Box', 'lid': {'label': 'l'}, 'hinge': 'left'}");
    await Is(new Pulumi.Shed.Core.V1.BoxList("list", new() { Items = { inputs } }).Items.Apply(items => items[0].Kind.Length), 3);
    await engine.Sent(Pulumi.Shed.Core.V1.Box.Parse("parsed", "Crate"), "{'kind': 'Crate'}");
    await Is(Pulumi.Shed.Core.V1.Box.PluginVersion, "1.0.0 1.0.0");
});

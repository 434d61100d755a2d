using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    var box = new Pulumi.Shed.Store.v1.Box("b", new() { Lid = new Pulumi.Shed.Store.v1.Inputs.BoxLidArgs { Label = "l" }, Size = 3 });
    await engine.Sent(box, "{'lid': {'label': 'l'}, 'size': 3}");
    await Is(box.Size.Apply(size => size!.Value.AsT1), 3);
    await Is(Pulumi.Shed.Store.v1.GetBox.InvokeAsync(new() { Filter = new() { Text = "t" } }), "{'Filter': {'Text': 't'}}");
});

using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    var box = new Box("b", new() { Label = "l", Lid = new Pulumi.Shed.Inputs.LidArgs { Label = "m" }, Grade = Grade.Low });
    await engine.Sent(box, "{'label': 'l', 'lid': {'label': 'm'}, 'grade': 'low'}");
    await Is(GetBox.InvokeAsync(new() { Label = "l" }), "{'Label': 'l'}");
});

using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    var box = new Box("b", new() { MaxAge = "a", Value3DMode = "m", Lid = new Pulumi.Shed.Inputs.LidArgs { MaxAge = "b", Value3DMode = "n" } });
    await engine.Sent(box, "{'max-age': 'a', '3dMode': 'm', 'lid': {'max-age': 'b', '3dMode': 'n'}}");
    await Is(box.Lid, "{'MaxAge': 'b', 'Value3DMode': 'n'}");
    await engine.Sent(new Box("without", new() { MaxAge = "a" }), "{'max-age': 'a'}");
    await Is(GetBox.InvokeAsync(new() { MaxAge = "a", Value3DMode = "m" }), "{'MaxAge': 'a', 'Value3DMode': 'm'}");
    engine.Sent("shed:index:getBox", "{'max-age': 'a', '3dMode': 'm'}");
});

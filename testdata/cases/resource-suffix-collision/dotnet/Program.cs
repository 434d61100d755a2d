using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    await engine.Sent(new Box("a", new BoxArgs { Label = "l" }), "{'label': 'l'}");
    await engine.Sent(Box.Get("b", "id", new BoxState { Label = "l" }), "{'label': 'l'}");
    await engine.Has(new BoxArgsResource("c", new BoxArgsResourceArgs()), "type", "shed:index:BoxArgs");
    await engine.Has(new BoxStateResource("d"), "type", "shed:index:BoxState");
    await engine.Has(new BoxArray("e"), "type", "shed:index:BoxArray");
    await engine.Has(new BoxMap("f"), "type", "shed:index:BoxMap");
});

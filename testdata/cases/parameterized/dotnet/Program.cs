using Farm.Shed;
using static Engine;

await Run(async engine =>
{
    var box = new Box("b");
    await engine.Has(box, "packageRef", "package");
    await Is(engine.Request("package"), "{'name': 'barn', 'version': '2.0.0', 'parameterization': {'name': 'shed', 'version': '1.0.0', 'value': 'c2hlZA=='}}");
    await Is(GetBox.Invoke(new() { Label = "l" }), "{'Label': 'l'}");
    await Is(box.Open(), "{}");
    await Is(new[] { engine.Request("shed:index:getBox")["packageRef"], engine.Request("shed:index:Box/open")["packageRef"] }, "['package', 'package']");
});

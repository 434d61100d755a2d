using System.Linq;
using Pulumi;
using Pulumi.Shed;
using Pulumi.Shed.Inputs;
using static Engine;

// Names the type of what a union holds.
static string Of<A, B>(Union<A, B>? union) => union?.Value.GetType().Name ?? "nothing";

await Run(async engine =>
{
    const string axe = "{'kind': 'axe'}", saw = "{'kind': 'saw'}";
    engine.Answer("shed:index:Rack", $"{{'tool': {axe}}}");
    engine.Answer("shed:index:Hook", $@"{{
        'tagged': {{'sort': 's'}}, 'hidden': {axe}, 'tools': [{{'a': {axe}, 's': {saw}}}], 'kit': {{'tool': {axe}, 'fasteners': [{{'sort': 's'}}, {{'sort': 'n'}}]}},
        'tool': {{'kind': 'axe', 'size': 2.5, 'grade': 'low', 'spare': {axe}, 'max-age': {{'a': [1]}}}},
        'shapes': [{{'radius': 1}}, {{}}, {{'radius': 1, 'side': 2}}, {{'radius': 1, 'label': 3}}, {{'radius': 1, 'grade': 'odd'}}, {{'radius': 1, 'saw': {axe}}}],
        'loose': [{saw}, {{'a': 'b'}}], 'lists': ['a'], 'sizes': [1, 1.5], 'file': 'text', 'holder': {Reference("shed:index:Rack", "referred")},
        'wide': {{'kind': 'axe', 'size': 2.5}}, 'graded': ['low', 2, {{'size': 1, 'kind': 'axe'}}], 'floors': [0, 'roof']}}");
    foreach (var hook in new[] { new Hook("h"), Hook.Get("found", "id") })
    {
        await Is(hook.Tool, "{'Kind': 'axe', 'Size': 2.5, 'Grade': 'low', 'Spare': {'Kind': 'axe'}, 'MaxAge': {'a': [1]}}");
        await Is(new[] { hook.Tagged.Apply(Of), hook.Tool.Apply(tool => Of(tool.AsT1.Spare)), hook.Hidden.Apply(Of) }, "['Screw', 'Axe', {'secret': 'Axe'}]");
        await Is(hook.Tools.Apply(tools => new[] { tools[0]["a"].IsT1, tools[0]["s"].IsT1 }), "[true, false]");
        await Is(hook.Kit.Apply(kit => kit!.Fasteners.Select(f => f.Value.GetType().Name).Append(Of(kit.Tool)).ToList()), "['Screw', 'Nail', 'Axe']");
        await Is(hook.Shapes.Apply(shapes => shapes.Select(shape => shape.IsT1).ToList()), "[false, true, true, true, true, true]");
        await Is(new object[] { hook.Loose, hook.Lists, hook.Sizes, hook.File }, "[[{'Kind': 'saw'}, {'a': 'b'}], ['a'], [1, 1.5], 'text']");
        await Is(hook.Holder.Apply(holder => holder!.Value.AsT1.Tool).Apply(Of), "Axe");
        await Is(new object[] { hook.Wide, hook.Floors }, "[{'kind': 'axe', 'size': 2.5}, [0, 'roof']]");
        await Is(hook.Graded, new[] { "low", "2", "{\"kind\":\"axe\",\"size\":1}" });
    }

    // A child inherits its parent's transformations, and reads its own outputs all the same.
    var (rack, parent) = (new Rack("r"), new Hook("parent"));
    var child = new Hook("child", new() { Given = parent.Tool.Apply(_ => new AxeArgs { Size = 1 }) }, new() { Parent = parent });
    await Is(child.Tagged.Apply(Of), "Screw");
    await engine.Sent(child, "{'given': {'kind': 'axe', 'size': 1}}");
    await engine.Has(child, "dependencies", new[] { Urn("shed:index:Hook", "parent") });
    await engine.Sent(Hook.Get("constant", "id", new()), "{'model': 2}");

    engine.Answer("shed:index:Rack/take", $"{{'res': {axe}}}");
    await Is(rack.Take(new()).Apply(tool => tool.IsT1), true);
    await Is(Inputs(engine.Request("shed:index:Rack/take"))["model"], "mk2");
    engine.Answer("shed:index:getKit", $"{{'tool': {axe}}}");
    await Is(Of((await GetKit.InvokeAsync(new())).Tool), "Axe");
    engine.Sent("shed:index:getKit", "{'model': 2}");
    await Is(GetKit.Invoke(new()).Apply(kit => Of(kit.Tool)), "Axe");
    engine.Sent("shed:index:getKit", "{'model': 2}");
    engine.Answer("shed:index:listFasteners", "{'res': [{'sort': 's'}]}");
    await Is(new object[] { (await ListFasteners.InvokeAsync())[0].IsT1, ListFasteners.Invoke().Apply(all => all[0].IsT1) }, "[true, true]");

    var kit = Pulumi.Shed.Config.Kit!;
    await Is(new object[] { Of(Pulumi.Shed.Config.Tagged), Of(kit.Tool), kit.Fasteners[0].IsT1 }, "['Screw', 'Axe', true]");

    // A later version of the provider may have more members.
    engine.Answer("shed:index:Rack", "{'tool': {'kind': 'drill', 'size': 2.5}, 'named': {'sort': 'Screw'}}");
    var later = new Rack("later");
    await Is(new object[] { later.Tool, later.Named.Apply(Of) }, "[{'Kind': 'drill', 'Size': 2.5}, 'Screw']");

    engine.Answer("shed:index:Rack", "{}");
    await Is(new Rack("empty").Tool.Apply(Of), "nothing");
}, ("shed:tagged", "{\"sort\": \"s\"}"), ("shed:kit", "{\"tool\": {\"kind\": \"axe\"}, \"fasteners\": [{\"sort\": \"s\"}]}"));

await Preview(engine => engine.Sent(new Hook("next", new() { Given = new Hook("h").Tool.Apply(_ => new SawArgs()) }), new { given = Unknown }));

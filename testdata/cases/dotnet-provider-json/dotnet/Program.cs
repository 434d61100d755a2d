using System.Collections.Generic;
using System.Collections.Immutable;
using System.Text.Json;
using Pulumi;
using Pulumi.Shed;
using Pulumi.Shed.Inputs;
using static Engine;

await Run(async engine =>
{
    var proxy = new ProxyArgs { User = "ann", Word = "hush" };
    const string text = "{ \"user\": \"ann\", \"word\": \"hush\" }";
    await engine.Sent(new Provider("schema", new() { Proxy = proxy, Proxies = { proxy }, ByName = { ["a"] = proxy }, Fixed = proxy, Either = proxy, Pin = 7 }), new
    {
        proxy = new { secret = text }, proxies = new { secret = $"[ {text} ]" }, byName = new { secret = $"{{ \"a\": {text} }}" },
        @fixed = new { secret = text }, either = new { secret = text }, pin = new { secret = "7" },
    });

    var hush = Output.CreateSecret("hush");
    await engine.Sent(new Provider("program", new()
    {
        Proxy = new ProxyArgs { User = "ann", Notes = { hush } }, Anything = new List<object> { new Dictionary<string, object> { ["a"] = hush } }, Port = Output.CreateSecret(1),
        Fixed = new ProxyArgs { User = "ann", Word = Output.Create<string>((string)null!) },
    }), new
    {
        proxy = new { secret = "{ \"notes\": [ \"hush\" ], \"user\": \"ann\" }" }, anything = new { secret = "[ { \"a\": \"hush\" } ]" }, port = new { secret = "1" },
        @fixed = "{ \"user\": \"ann\" }",
    });

    engine.Answer("shed:index:Door", "{'keeper': 'bob'}");
    var door = new Door("d");
    foreach (var dependent in new ProxyArgs[] { new() { User = door.Keeper }, new() { User = "ann", Door = door } })
    {
        await engine.Has(new Provider("dependent", new() { Proxy = dependent }), "propertyDependencies", new { proxy = new { urns = new[] { Urn("shed:index:Door", "d") } } });
    }

    var values = new object?[]
    {
        "\"<é>\u2028\n😀", 1e21, -0.1, 3, true, null, default(ImmutableArray<int>), new List<object?> { null, new int[0] }, door, new StringAsset("text"),
        new Dictionary<string, object?> { ["b"] = 1, ["B"] = Output.Create(2), ["_"] = null, ["a"] = new Dictionary<string, int>() },
        new ProxyArgs { User = door.Keeper, Notes = { "n" }, Door = door }, JsonDocument.Parse("{\"b\": null, \"a\": [1.50]}").RootElement, Union<int, string>.FromT1("s"),
        new InputMap<string> { ["z"] = "1", ["y"] = door.Keeper }, new DictionaryResourceArgs(ImmutableDictionary<string, object?>.Empty.Add("a", door.Keeper)),
    };
    foreach (var value in values)
    {
        var written = await engine.Request(new ProviderResource("shed", "control", new Control { Anything = Output.Create(value) }, null));
        await engine.Sent(new Provider("ours", new() { Anything = Output.Create(value)! }), Inputs(written));
    }
});

await Preview(async engine =>
{
    engine.Answer("shed:index:Door", "{'keeper': 'bob'}");
    var known = new Door("known");
    await known.Keeper.DataTask;
    engine.Answer("shed:index:Door", "{}");
    var pending = new Door("pending").Keeper;
    var provider = new Provider("p", new()
    {
        Proxy = new ProxyArgs { User = "ann", Word = pending }, ByName = { ["a"] = new ProxyArgs { User = "ann", Notes = { pending } } }, Port = 1,
        Proxies = { new ProxyArgs { User = known.Keeper }, pending.Apply(user => new ProxyArgs { User = user }) },
    });
    await engine.Sent(provider, new { proxy = Unknown, byName = Unknown, proxies = Unknown, port = "1" });
    await Is((await engine.Request(provider))["propertyDependencies"]!["proxies"]!["urns"]!.AsArray().Count, 2);
});

/// <summary>Leaves an input to the runtime alone.</summary>
class Control : ResourceArgs
{
    [Input("anything", json: true)]
    public Input<object?>? Anything { get; set; }
}

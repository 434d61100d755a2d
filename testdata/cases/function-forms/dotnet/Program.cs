using Pulumi;
using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    engine.Answer("shed:index:join", "{'result': 'a-b'}");
    await Is(Join.InvokeAsync("-", new() { "a", "b" }), "a-b");
    engine.Sent("shed:index:join", "{'separator': '-', 'parts': ['a', 'b']}");
    await Is(Join.Invoke(Output.CreateSecret("+"), new[] { "a" }, "!"), "{'secret': 'a-b'}");
    engine.Sent("shed:index:join", "{'separator': {'secret': '+'}, 'parts': ['a'], 'suffix': '!'}");

    engine.Answer("shed:index:listSizes", "{'result': [1, 2]}");
    await Is(new object[] { ListSizes.InvokeAsync(), ListSizes.Invoke(), ListSizes.Invoke(new InvokeOutputOptions()) }, "[[1, 2], [1, 2], [1, 2]]");
    await Is(GetLid.InvokeAsync(new() { Label = "l" }), "{'Label': 'l'}");
    await Is(Watch.Invoke(new() { Label = "l" }), "{'Label': 'l'}");
    await Reset.InvokeAsync(new() { Hard = true });
    engine.Sent("shed:index:reset", "{'hard': true}");

    // The SDK adds its version to the options, and leaves the caller's as they were.
    var options = new InvokeOptions();
    await Is(FindBox.InvokeAsync(new() { Filter = new() }, options), "{'Zone': 'north'}");
    engine.Sent("shed:index:findBox", "{'filter': {'limit': 10}, 'zone': 'north'}");
    await Is(new object?[] { engine.Request("shed:index:findBox")["version"], options.Version }, "['1.0.0', null]");
});

using System;
using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    engine.Answer("shed:index:count", "{'res': 2}");
    engine.Answer("shed:index:Door/open", "{'res': true}");
    var door = Door.Get("found", "id");
    await engine.Has(door, "packageRef", "package");
    foreach (var (call, result) in new (Func<object>, object)[]
    {
        (() => GetLatch.InvokeAsync(new() { Door = "a" }), "{'Door': 'a'}"), (() => GetLatch.Invoke(new() { Door = "b" }), "{'Door': 'b'}"),
        (() => GetLatch.Invoke(new(), new Pulumi.InvokeOutputOptions()), "{}"), (() => Count.InvokeAsync("a"), 2), (() => Count.Invoke("a"), 2), (() => door.Open(), true),
    })
    {
        await Is(call(), result);
        await Is(engine.Last["packageRef"], "package");
    }
    await Knock.InvokeAsync();
    await Is(engine.Request("shed:index:knock")["packageRef"], "package");

    engine.Fail("shed:index:getLatch", "no such door");
    var error = await GetLatch.InvokeAsync().ContinueWith(task => task.Exception?.InnerException?.Message);
    await Is(error?.Contains("no such door"), true);
});

using System.Collections.Generic;
using Pulumi.Shed;
using Pulumi.Shed.Inputs;
using static Engine;

await Run(async engine =>
{
    engine.Answer("shed:index:Box", "{'issued': {'code': 'c'}, 'key': 'k'}");
    var box = new Box("b", new() { Lock = new LockArgs { Code = "c", Pin = 1 }, Any = new Dictionary<string, string> { ["code"] = "c" }, Pin = 2 });
    await engine.Sent(box, "{'lock': {'code': {'secret': 'c'}, 'pin': 1}, 'any': {'code': 'c'}, 'pin': {'secret': 2}}");
    await engine.Has(box, "additionalSecretOutputs", "['key']");
    await Is(new object[] { box.Issued, box.Key }, "[{'Code': 'c'}, 'k']");

    engine.Answer("shed:index:getKey", "{'key': 'k'}");
    await Is(GetKey.Invoke(new() { Key = "a" }), "{'Key': 'k'}");
    await Is(GetKey.InvokeAsync(new() { Key = "b" }), "{'Key': 'k'}");
    engine.Sent("shed:index:getKey", "{'key': 'b'}");

    await engine.Sent(new Provider("p", new() { Lock = new LockArgs { Code = "c" } }), new { @lock = new { secret = "{ \"code\": \"c\" }" } });
});

await Preview(engine => engine.Sent(new Provider("p", new() { Lock = new LockArgs { Code = new Box("b").Label! } }), new { @lock = Unknown }));

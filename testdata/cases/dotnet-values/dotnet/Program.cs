using System;
using System.Collections.Generic;
using Pulumi;
using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    var box = new Box("b", new() { Keys = { "k" }, Codes = { ["a"] = 1 }, Either = 2, AnyOfThree = true, Document = "{\"a\": 1}", Anything = Output.Create<object>("x") });
    await engine.Sent(box, @"{'keys': {'secret': ['k']}, 'codes': {'secret': {'a': 1}}, 'either': {'secret': 2}, 'anyOfThree': {'secret': true},
        'document': {'secret': {'a': 1}}, 'anything': {'secret': 'x'}}");
    await engine.Sent(new Box("set", new() { Keys = new[] { "k" }, Codes = new Dictionary<string, int> { ["a"] = 1 } }), "{'keys': {'secret': ['k']}, 'codes': {'secret': {'a': 1}}}");

    var rack = new Rack("r", new() { Pin = 1234, Lock = new Pulumi.Shed.Inputs.LockArgs { Codes = { "c" } } });
    await engine.Sent(rack, "{'pin': {'secret': 1234}, 'lock': {'codes': {'secret': ['c']}}, 'lit': true, 'rate': 3, 'grade': 'low', 'width': 2, 'slots': 0}");
    Environment.SetEnvironmentVariable("SHED_RATE", "0.25");
    Environment.SetEnvironmentVariable("SHED_GRADE", "high");
    Environment.SetEnvironmentVariable("SHED_SLOTS", "4");
    await engine.Sent(new Rack("environment", new() { Lit = Lit.Off }), "{'lit': false, 'rate': 0.25, 'grade': 'high', 'width': 2, 'slots': 4}");

    engine.Answer("shed:index:Rack/top", "{'lock': {'codes': ['c']}}");
    engine.Answer("shed:index:Rack/weigh", "{'res': 1.5}");
    await Is(new object[] { rack.Top(), rack.Weigh() }, "[{'secret': {'Codes': ['c']}}, 1.5]");
    engine.Answer("shed:index:open", "{'open': true}");
    await Is(Open.InvokeAsync(new() { Codes = { "c" } }, new() { ["a"] = "b" }), "{'Open': true}");
    engine.Sent("shed:index:open", "{'lock': {'codes': {'secret': ['c']}}, 'tags': {'a': 'b'}}");

    await Is(new object?[] { Pulumi.Shed.Config.Size, Pulumi.Shed.Config.Rate, Pulumi.Shed.Config.Rules }, "['big', 0.5, {'a': {'MaxAge': 3, 'Grade': 'high'}}]");
    try
    {
        await Is(Pulumi.Shed.Config.Broken, "an exception");
    }
    catch (RunException error)
    {
        await Is(error.Message.Contains("shed:broken") && !error.Message.Contains("hunter2"), true);
    }
}, ("shed:size", "big"), ("shed:rules", "{\"a\": {\"max-age\": 3, \"grade\": \"high\"}}"), ("shed:broken", "hunter2"));

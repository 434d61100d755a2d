using System;
using System.Reflection;
using Pulumi.Shed;
using static Engine;

#pragma warning disable CS0618
await Run(async engine =>
{
    const string message = "Use logs/*/today or C:\\users\\x1,\nnot \"\"\"this\"\"\" or `${that}` 100%s \"";
    await Is(typeof(Box).GetCustomAttribute<ObsoleteAttribute>()!.Message, message);
    await Is(typeof(GetBox).GetCustomAttribute<ObsoleteAttribute>()!.Message, message);
    await engine.Sent(new Box("b", new() { Label = "l" }), "{'label': 'l'}");
});

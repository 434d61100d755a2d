using System;
using System.Collections.Immutable;
using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    // A value is of one member's class, so that class's secrets are marked whatever its tag says.
    await engine.Sent(new Box("token", new() { Auth = new Pulumi.Shed.Inputs.TokenArgs { KeyText = "k", Hint = "h" } }), "{'auth': {'keyText': {'secret': 'k'}, 'hint': 'h'}}");
    await engine.Sent(new Box("open", new() { Auth = new Pulumi.Shed.Inputs.OpenArgs { AuthKind = "new", KeyText = "k", Hint = "h" } }),
        "{'auth': {'authKind': 'new', 'keyText': 'k', 'hint': {'secret': 'h'}}}");
    await engine.Sent(new Box("many", new() { Many = ImmutableArray.Create(new Pulumi.Shed.Inputs.TokenArgs { KeyText = "k" }) }), "{'many': [{'keyText': {'secret': 'k'}}]}");
});

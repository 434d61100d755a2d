using System.Collections.Generic;
using System.Collections.Immutable;
using System.Text.Json;
using Pulumi;
using Pulumi.Shed;
using Pulumi.Shed.Inputs;
using static Engine;

static Dictionary<string, object?> Guard(string? kind, object? spare = null) => new() { ["kind"] = kind, ["text"] = "t", ["spare"] = spare };

await Run(async engine =>
{
    foreach (var (guard, sent) in new (object, string)[]
    {
        (Guard("keypad", Guard(null)), "{'kind': 'keypad', 'text': {'secret': 't'}, 'spare': {'text': {'secret': 't'}}}"),
        (Output.Create(Guard("other")), "{'kind': 'other', 'text': {'secret': 't'}}"),
        (new InputMap<string> { ["text"] = Output.CreateSecret("t") }, "{'text': {'secret': 't'}}"),
        (new KeypadArgs { Text = "t" }, "{'text': {'secret': 't'}}"),
        (JsonDocument.Parse("{\"text\": \"t\"}").RootElement, "{'secret': {'text': 't'}}"),
        (Guard("sign"), "{'kind': 'sign', 'text': 't'}"),
        ("dog", "'dog'"),
    })
    {
        var box = new Box("b", new() { Guard = guard, Guards = { ImmutableDictionary<string, object>.Empty.Add("a", guard) } });
        await engine.Sent(box, $"{{'guard': {sent}, 'guards': [{{'a': {sent}}}]}}");
    }
    await engine.Sent(new Box("once", new() { Whole = Output.CreateSecret(1) }), "{'whole': {'secret': 1}}");
    await engine.Sent(new Box("absent", new() { Whole = Output.CreateSecret<object?>((object?)null) }), "{}");

    var found = Box.Get("found", "id", new() { Pin = 1 });
    await engine.Sent(found, "{'pin': {'secret': 1}}");
    await Is(found.Open(new() { Pin = 2 }), "{}");
    await Is(Inputs(engine.Request("shed:index:Box/open"))["pin"], "{'secret': 2}");

    const string parameters = "{'word': {'secret': 'w'}, 'keypad': {'text': {'secret': 'k'}}, 'guard': {'text': {'secret': 't'}}}";
    engine.Answer("shed:index:check", "{'res': true}");
    await Is(Check.Invoke("w", new Keypad { Text = "k" }, Guard(null)), "{'secret': true}");
    engine.Sent("shed:index:check", parameters);
    await Is(new[] { Check.Invoke(note: "n"), Check.Invoke(note: Output.CreateSecret<string?>("n")) }, "[true, {'secret': true}]");
    await Is(Check.InvokeAsync("w", new Keypad { Text = "k" }, Guard(null)), true);
    engine.Sent("shed:index:check", parameters);
});

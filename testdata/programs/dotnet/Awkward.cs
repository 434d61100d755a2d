// Checks the SDK of a random schema against expected.json, which is the Go type sdktest.Awkward. It knows none of the SDK's names.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text.Json;
using System.Text.Json.Nodes;
using System.Threading.Tasks;
using static Engine;

const BindingFlags Members = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;
var expected = JsonSerializer.Deserialize<Awkward>(File.ReadAllText("expected.json"), new JsonSerializerOptions(JsonSerializerDefaults.Web))!;
var types = Assembly.LoadFrom(Directory.GetFiles(".", "Pulumi.Odd*.dll").Single()).GetExportedTypes();

static string[] Sorted(IEnumerable<string> texts) => texts.OrderBy(text => text, StringComparer.Ordinal).ToArray();

static string[] WireNames(Type args)
    => Sorted(args.GetMembers(Members).Select(member => member.GetCustomAttribute<Pulumi.InputAttribute>()?.Name).OfType<string>());

static async Task Check(Call call, Type owner, Type args, JsonNode sent, bool setsConstants)
{
    await Is(WireNames(args), Sorted(call.Inputs));
    await Is(new[] { owner.GetCustomAttribute<ObsoleteAttribute>()?.Message ?? "" }, new[] { call.Deprecation });
    foreach (var (name, value) in call.Defaults.Concat(setsConstants ? call.Constants : new()))
    {
        await Is(new[] { sent[name] is JsonObject secret ? secret["secret"] : sent[name] }, new[] { value });
    }
}

await Run(async engine =>
{
    foreach (var (token, call) in expected.Resources)
    {
        var type = types.Single(t => t.GetCustomAttribute<Pulumi.ResourceTypeAttribute>()?.Type == token);
        var constructor = type.GetConstructors().Single();
        var resource = (Pulumi.Resource)constructor.Invoke(new object?[] { token, null, null });
        await Check(call, type, constructor.GetParameters()[1].ParameterType, Inputs(await engine.Request(resource)), setsConstants: true);
        var outputs = type.GetProperties().Select(p => p.GetCustomAttribute<Pulumi.OutputAttribute>()?.Name).OfType<string>();
        await Is(Sorted(outputs.Except(new[] { "id", "urn" })), Sorted(call.Inputs.Except(new[] { "id", "urn" })));
    }

    var called = new List<string>();
    foreach (var direct in types.Select(t => t.IsAbstract ? t.GetMethod("InvokeAsync") : null).OfType<MethodInfo>())
    {
        await (Task)direct.Invoke(null, new object?[] { null, null })!;
        var request = engine.Last;
        called.Add((string)request["tok"]!);
        await Check(expected.Functions[called[^1]], direct.DeclaringType!, direct.GetParameters()[0].ParameterType, Inputs(request), setsConstants: false);
    }
    await Is(Sorted(called), Sorted(expected.Functions.Keys));

    static string Joined(IEnumerable<string> values) => JsonSerializer.Serialize(Sorted(values));
    var enums = types.Where(t => t.GetMethod("op_Explicit")?.ReturnType == typeof(string));
    await Is(Sorted(enums.Select(t => Joined(t.GetProperties().Select(p => p.GetValue(null)!.ToString()!)))), Sorted(expected.Enums.Values.Select(Joined)));
});

record Awkward(Dictionary<string, string[]> Enums, Dictionary<string, Call> Resources, Dictionary<string, Call> Functions);

record Call(string[] Inputs, Dictionary<string, string> Defaults, Dictionary<string, string> Constants, string Deprecation);

using System;
using System.Collections;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;
using System.Text.Json;
using System.Text.Json.Nodes;
using System.Threading.Tasks;
using Google.Protobuf;
using Google.Protobuf.WellKnownTypes;
using Pulumirpc;

/// <summary>
/// Stands where the engine would for a test program. It records each request, and answers with the request's own values.
/// An expected value is an object, or a string of JSON with ' for ". A secret is written {'secret': VALUE}.
/// </summary>
class Engine
{
    const string Signature = "4dabf18193072939515e22adb298388d", SecretSignature = "1b47061264138c4ac30d75fd1eb44270";

    readonly ConcurrentQueue<(string Key, JsonNode Request)> requests = new();
    readonly ConcurrentDictionary<string, Struct> answers = new();
    readonly ConcurrentDictionary<string, string> failures = new();

    /// <summary>What stands on the wire for a value that a preview does not know.</summary>
    public const string Unknown = "04da6b54-80e4-46f7-96ec-b56ff0331ba9";

    /// <summary>Runs a program with some configuration, and throws if it logs an error.</summary>
    public static Task Run(Func<Engine, Task> program, params (string Key, string Value)[] config) => Run(program, false, config);

    /// <summary>Runs a program as a preview, in which an output that has no answer is unknown.</summary>
    public static Task Preview(Func<Engine, Task> program) => Run(program, true);

    static async Task Run(Func<Engine, Task> program, bool isPreview, params (string Key, string Value)[] config)
    {
        var engine = new Engine();
        var errors = await Monitor.Run(engine.Respond, config.ToDictionary(c => c.Key, c => c.Value), isPreview, () => program(engine));
        if (errors.Count > 0)
        {
            Console.Error.WriteLine(string.Join('\n', errors));
            Environment.Exit(1);
        }
    }

    /// <summary>Adds values to the answers for a token.</summary>
    public void Answer(string token, string json) => answers[token] = Struct.Parser.ParseJson(json.Replace('\'', '"'));

    /// <summary>Makes a function fail.</summary>
    public void Fail(string token, string reason) => failures[token] = reason;

    Task Respond(string method, IMessage? request, IMessage? response)
    {
        Struct Echo(string key, string token, Struct? values)
        {
            requests.Enqueue((key, JsonNode.Parse(JsonFormatter.Default.Format(request))!));
            var echo = values?.Clone() ?? new Struct();
            foreach (var (name, value) in answers.GetValueOrDefault(token, new Struct()).Fields)
            {
                echo.Fields[name] = value;
            }
            return echo;
        }
        switch (request, response)
        {
            case (SupportsFeatureRequest asked, SupportsFeatureResponse answer):
                answer.HasSupport = asked.Id != "outputValues";
                break;
            case (RegisterPackageRequest, RegisterPackageResponse answer):
                Echo("package", "", null);
                answer.Ref = "package";
                break;
            case (RegisterResourceRequest asked, RegisterResourceResponse answer):
                (answer.Urn, answer.Id, answer.Object) = (Urn(asked.Type, asked.Name), "id", Echo(asked.Name, asked.Type, asked.Object));
                break;
            case (ReadResourceRequest asked, ReadResourceResponse answer):
                (answer.Urn, answer.Properties) = (Urn(asked.Type, asked.Name), Echo(asked.Name, asked.Type, asked.Properties));
                break;
            case (ResourceInvokeRequest { Tok: "pulumi:pulumi:getResource" } asked, _):
                var state = answers.GetValueOrDefault(asked.Args.Fields["urn"].StringValue.Split("::")[2], new());
                Set(response!, new Struct { Fields = { ["urn"] = asked.Args.Fields["urn"], ["id"] = Value.ForString("id"), ["state"] = Value.ForStruct(state) } });
                break;
            case (ResourceInvokeRequest asked, _) when failures.ContainsKey(asked.Tok):
                ((IList)response!.Descriptor.FindFieldByName("failures").Accessor.GetValue(response)).Add(new CheckFailure { Reason = failures[asked.Tok] });
                break;
            case (ResourceInvokeRequest asked, _):
                Set(response!, answers.ContainsKey(asked.Tok) ? Echo(asked.Tok, asked.Tok, null) : Echo(asked.Tok, "", asked.Args));
                break;
            case (ResourceCallRequest asked, _):
                Set(response!, Echo(asked.Tok, asked.Tok, null));
                break;
        }
        return Task.CompletedTask;

        static void Set(IMessage response, Struct result) => response.Descriptor.FindFieldByName("return").Accessor.SetValue(response, result);
    }

    /// <summary>Returns the JSON with which an answer refers to a resource.</summary>
    public static string Reference(string token, string name) => $"{{'{Signature}': '5cf8f73096256a8f31e491e813e4eb8e', 'urn': '{Urn(token, name)}'}}";

    public static string Urn(string token, string name) => $"urn:pulumi:stack::project::{token}::{name}";

    /// <summary>Returns the last request for a resource's name, a function's token or "package".</summary>
    public JsonNode Request(string key) => requests.Last(r => r.Key == key).Request;

    public JsonNode Last => requests.Last().Request;

    public async Task<JsonNode> Request(Pulumi.Resource resource)
    {
        await resource.Urn.DataTask;
        return Request(resource.GetResourceName());
    }

    /// <summary>Returns the inputs of a request.</summary>
    public static JsonNode Inputs(JsonNode request) => Plain(request["object"] ?? request["properties"] ?? request["args"] ?? new JsonObject())!;

    public async Task Sent(Pulumi.Resource resource, object expected) => Compare(Inputs(await Request(resource)), expected);

    public void Sent(string token, object expected) => Compare(Inputs(Request(token)), expected);

    /// <summary>Checks one field of a request, such as "type" or "aliases".</summary>
    public async Task Has(Pulumi.Resource resource, string field, object? expected) => Compare((await Request(resource))[field], expected);

    /// <summary>Checks what a program has in hand. It looks into Outputs, tasks, unions, enums and output classes.</summary>
    public static async Task Is(object? actual, object? expected) => Compare(JsonSerializer.SerializeToNode(await Read(actual)), expected);

    static async Task<object?> Read(object? value)
    {
        switch (value)
        {
            case null or string or bool or int or double or JsonElement or JsonNode:
                return value;
            case Task task:
                await task;
                return await Read(task.GetType().GetProperty("Result")!.GetValue(task));
            case Pulumi.IOutput output:
                var data = await output.GetDataAsync();
                return data.IsSecret ? new { secret = await Read(data.Value) } : await Read(data.Value);
            case Pulumi.IUnion union:
                return await Read(union.Value);
            case Pulumi.Resource resource:
                return resource.GetType().Name + " " + resource.GetResourceName();
            case IDictionary map:
                return await ReadAll(map.Keys.Cast<string>().Select(key => (key, map[key])));
            case IList list:
                return list.GetType().GetProperty("IsDefault")?.GetValue(list) is true ? null : await Task.WhenAll(list.Cast<object?>().Select(Read));
            case ValueType:
                return value.GetType().GetMethod("op_Explicit")?.Invoke(null, new[] { value }) ?? (int)value;
            default:
                return await ReadAll(value.GetType().GetFields().Select(f => (f.Name, f.GetValue(value)))
                    .Concat(value.GetType().GetProperties().Select(p => (p.Name, p.GetValue(value)))));
        }
    }

    /// <summary>Leaves out what is absent.</summary>
    static async Task<object> ReadAll(IEnumerable<(string Name, object? Value)> members)
    {
        var all = new Dictionary<string, object>();
        foreach (var (name, value) in members)
        {
            if (await Read(value) is { } read)
            {
                all[name] = read;
            }
        }
        return all;
    }

    /// <summary>Copies JSON with its keys in order, its numbers in one spelling, and its secrets and resources in short.</summary>
    static JsonNode? Plain(JsonNode? node) => node switch
    {
        JsonObject o when (string?)o[Signature] == SecretSignature => new JsonObject { ["secret"] = Plain(o["value"]) },
        JsonObject o when o[Signature] != null && o["urn"] != null => "resource " + ((string)o["urn"]!).Split("::")[^1],
        JsonObject o => new JsonObject(o.Where(p => p.Key != Signature).OrderBy(p => p.Key, StringComparer.Ordinal).Select(p => KeyValuePair.Create(p.Key, Plain(p.Value)))),
        JsonArray items => new JsonArray(items.Select(Plain).ToArray()),
        JsonValue value => value.TryGetValue<double>(out var number) ? number : JsonNode.Parse(value.ToJsonString()),
        _ => null,
    };

    static void Compare(JsonNode? actual, object? expected)
    {
        var wanted = expected is string text && text.IndexOfAny(new[] { '{', '[' }) == 0 ? JsonNode.Parse(text.Replace('\'', '"')) : JsonSerializer.SerializeToNode(expected);
        var (got, want) = (Plain(actual)?.ToJsonString(), Plain(wanted)?.ToJsonString());
        if (got != want)
        {
            throw new Exception($"got {got ?? "null"}, and wanted {want ?? "null"}");
        }
    }
}

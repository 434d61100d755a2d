// Takes the steps of a scenario with one SDK. The Go package "step" describes them.
//
// Usage: Driver ASSEMBLIES JOBS. ASSEMBLIES is the folder of the SDK's assembly and of those that it needs.
using System;
using System.Buffers.Binary;
using System.Collections.Generic;
using System.Collections.Immutable;
using System.IO;
using System.Linq;
using System.Net;
using System.Net.Http;
using System.Reflection;
using System.Runtime.Loader;
using System.Text.Json;
using System.Text.RegularExpressions;
using System.Threading.Tasks;
using Google.Protobuf;
using Pulumi;

record Job(string Assembly, string Engine, Step[] Steps);

record Step(string Action, string Token, string Folder, string Name, Field[]? Args, bool Positional, bool Options, bool Preview, Step? Receiver,
    Dictionary<string, string>? Config, Dictionary<string, string>? Environment);

static class Driver
{
    static readonly JsonSerializerOptions Json = new(JsonSerializerDefaults.Web) { MaxDepth = 4096 };
    static readonly HttpClient Http = new(new SocketsHttpHandler { UseProxy = false });
    static Type[] types = null!;

    static async Task<int> Main(string[] args)
    {
        var job = JsonSerializer.Deserialize<Job[]>(File.ReadAllBytes(Path.Join(args[1], "jobs.json")), Json)!.Single();
        var assemblies = Directory.GetFiles(args[0], "*.dll").Select(AssemblyLoadContext.Default.LoadFromAssemblyPath).ToList();
        types = assemblies.Single(a => a.GetName().Name == job.Assembly).GetExportedTypes();
        Values.InputClasses = types.Where(t => t.IsSubclassOf(typeof(InputArgs))).ToLookup(t => t.Name);
        Values.Resources = assemblies.SelectMany(a => a.GetExportedTypes()).Where(t => t.IsDefined(typeof(ResourceTypeAttribute), false))
            .ToLookup(t => t.GetCustomAttribute<ResourceTypeAttribute>(false)!.Type);

        var results = new List<object>();
        foreach (var (step, index) in job.Steps.Select((step, index) => (step, index)))
        {
            SetEnvironment(step, true);
            results.Add(await Run(job.Engine, step, index));
            SetEnvironment(step, false);
        }
        File.WriteAllBytes(Path.Join(args[1], "0.json"), JsonSerializer.SerializeToUtf8Bytes(new { results }, Json));
        // The runtime sets the process's exit code when a step fails.
        return 0;
    }

    static void SetEnvironment(Step step, bool set)
    {
        foreach (var (name, value) in step.Environment ?? new())
        {
            Environment.SetEnvironmentVariable(name, set ? value : null);
        }
    }

    /// <summary>Takes a step as a program of its own, so that one failure does not cause the next.</summary>
    static async Task<object> Run(string engine, Step step, int index)
    {
        Values.Sources.Clear();
        object? output = null;
        string? failure = null;
        var errors = await Monitor.Run((method, request, response) => Forward(engine, method, request, response), step.Config ?? new(), step.Preview, async () =>
        {
            await Deployment.Instance.InvokeAsync("sdkforge:parity:begin", new DictionaryInvokeArgs(ImmutableDictionary<string, object?>.Empty.Add("step", index)));
            try
            {
                var given = await Values.Read(Take(step), isSubject: step.Action is "create" or "get");
                output = step.Preview ? null : given;
            }
            catch (Exception error)
            {
                failure = $"{error.GetBaseException().GetType().Name}: {error.GetBaseException().Message}";
            }
        });
        failure ??= errors.Select(error => Regex.Match(error, @"\w+Exception: .*") is { Success: true } match ? match.Value : error).FirstOrDefault();
        // A message names the private member that holds an input, which is each generator's own affair.
        return failure == null ? new { output } : new { error = Regex.Replace(failure.Split('\n')[0], @"\[Input\] \S+| \(Parameter '.*", "") };
    }

    /// <summary>Sends a request to the engine: a gRPC call is an HTTP/2 request with one message each way, after a flag and its length.</summary>
    static async Task Forward(string engine, string method, IMessage? request, IMessage? response)
    {
        if (response == null)
        {
            return;
        }
        const int prefix = 5;
        var body = new byte[prefix].Concat(request!.ToByteArray()).ToArray();
        BinaryPrimitives.WriteInt32BigEndian(body.AsSpan(1), body.Length - prefix);
        using var reply = await Http.SendAsync(new HttpRequestMessage(HttpMethod.Post, $"http://{engine}/pulumirpc.ResourceMonitor/{method}")
        {
            Version = HttpVersion.Version20,
            VersionPolicy = HttpVersionPolicy.RequestVersionExact,
            Content = new ByteArrayContent(body) { Headers = { ContentType = new("application/grpc") } },
        });
        var bytes = await reply.Content.ReadAsByteArrayAsync();
        if (bytes.Length < prefix)
        {
            throw new IOException($"the engine refused {method}: {reply.Headers}");
        }
        response.MergeFrom(bytes, prefix, bytes.Length - prefix);
    }

    /// <summary>Does what a step says, and returns what the SDK does.</summary>
    static object? Take(Step step)
    {
        var fields = step.Args ?? Array.Empty<Field>();
        switch (step.Action)
        {
            case "config":
                return types.Single(t => t.Name == "Config" && t.IsAbstract && t.IsSealed).GetProperties().ToDictionary(p => p.Name, Variable);
            case "call":
                var receiver = Take(step.Receiver!)!;
                var method = receiver.GetType().GetMethod(step.Name, BindingFlags.Public | BindingFlags.Instance | BindingFlags.DeclaredOnly)!;
                return method.Invoke(receiver, method.GetParameters().Select(p => Values.Arguments(p, fields)).ToArray());
            case "create":
                var constructor = Values.Resources[step.Token].Single(types.Contains).GetConstructors().Single();
                var parameters = constructor.GetParameters();
                return constructor.Invoke(new[] { "subject", Values.Arguments(parameters[1], fields), ResourceOptions(step, parameters[2].ParameterType) });
            case "get":
                var get = Values.Resources[step.Token].Single(types.Contains).GetMethod("Get")!;
                var state = get.GetParameters()[2..^1].Select(p => Values.Arguments(p, fields));
                var options = ResourceOptions(step, typeof(CustomResourceOptions));
                return get.Invoke(null, new object[] { "subject", (Input<string>)"id" }.Concat(state).Append(options).ToArray());
            default:
                return Invoke(step, fields);
        }
    }

    static object? Variable(PropertyInfo property)
    {
        try
        {
            return property.GetValue(null);
        }
        catch (TargetInvocationException)
        {
            return "(fails)";
        }
    }

    static object? Invoke(Step step, Field[] fields)
    {
        // A function's folder is the end of its namespace, and the shortest namespace that ends so is its own.
        var ending = step.Folder == "." ? "" : "." + step.Folder.Replace('/', '.');
        var candidates = types.Where(t => t.Name == step.Name && t.GetMethod("InvokeAsync") != null).OrderBy(t => t.Namespace!.Length).ToList();
        var type = candidates.FirstOrDefault(t => t.Namespace!.EndsWith(ending)) ?? candidates.Single();
        var forms = type.GetMethods().Where(m => m.Name == (step.Action == "invoke" ? "InvokeAsync" : "Invoke"));
        var form = forms.OrderBy(m => m.GetParameters()[^1].ParameterType == typeof(InvokeOutputOptions) != step.Options).First();
        var parameters = form.GetParameters();
        var args = parameters[..^1].Select((p, i) => step.Positional ? Values.Build(fields[i].Value, p.ParameterType) : Values.Arguments(p, fields));
        var options = (InvokeOptions)Activator.CreateInstance(parameters[^1].ParameterType)!;
        options.Version = "9.8.7";
        return form.Invoke(null, args.Append(step.Options ? options : null).ToArray());
    }

    static object? ResourceOptions(Step step, Type type)
    {
        if (!step.Options)
        {
            return null;
        }
        var options = (ResourceOptions)Activator.CreateInstance(type)!;
        (options.Version, options.Protect) = ("9.8.7", true);
        options.Aliases.Add(new Alias { Name = "given" });
        options.ReplaceOnChanges.Add("given");
        (options as CustomResourceOptions)?.AdditionalSecretOutputs.Add("given");
        return options;
    }
}

using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Threading.Tasks;
using Google.Protobuf;
using Pulumi;
using Pulumi.Testing;

/// <summary>
/// Runs programs on the real runtime, and hands over the requests that it would send to the engine.
/// The public mocks hide secrets and options, so this takes the place of the monitor behind them.
/// The runtime opens that to an assembly named Pulumi.Tests.
/// </summary>
public class Monitor : DispatchProxy
{
    /// <summary>Answers a request, given the name of its gRPC method and an empty response to fill, which may be null.</summary>
    public delegate Task Answer(string method, IMessage? request, IMessage? response);

    static readonly TimeSpan Patience = TimeSpan.FromMinutes(2);
    Answer answer = null!;

    /// <summary>Runs a program as an update or a preview of a stack of its own, and returns the errors that it logged.</summary>
    public static async Task<IReadOnlyList<string>> Run(Answer answer, IDictionary<string, string> config, bool isPreview, Func<Task> program)
    {
        var monitor = Create<IMonitor, Monitor>();
        ((Monitor)(object)monitor).answer = answer;
        var engine = new MockEngine();
        await Task.Run(() => Deployment.CreateRunnerAndRunAsync(
            () =>
            {
                var deployment = new Deployment(engine, monitor, new TestOptions { IsPreview = isPreview });
                deployment.SetAllConfig(config);
                return deployment;
            },
            runner => runner.RunAsync(async () =>
            {
                await program();
                return (IDictionary<string, object?>)new Dictionary<string, object?>();
            }, null))).WaitAsync(Patience);
        return engine.Errors;
    }

    protected override object? Invoke(MethodInfo? method, object?[]? args)
    {
        var (name, request) = (method!.Name.Replace("Async", ""), args!.OfType<IMessage>().FirstOrDefault());
        if (!method.ReturnType.IsGenericType)
        {
            return answer(name, request, null);
        }
        var respond = typeof(Monitor).GetMethod(nameof(Respond), BindingFlags.NonPublic | BindingFlags.Instance)!;
        return respond.MakeGenericMethod(method.ReturnType.GenericTypeArguments).Invoke(this, new object?[] { name, request });
    }

    async Task<T> Respond<T>(string method, IMessage request) where T : IMessage, new()
    {
        var response = new T();
        await answer(method, request, response);
        return response;
    }
}

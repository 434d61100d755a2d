using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    // Pulumi's .NET SDK marks the secrets of nested objects and of the state unasked.
    await engine.Sent(new Box("b", new() { Code = "c", Lock = new Pulumi.Shed.Inputs.LockArgs { Owner = "o", Code = "d" } }),
        "{'code': {'secret': 'c'}, 'lock': {'owner': 'o', 'code': {'secret': 'd'}}}");
    await engine.Sent(Box.Get("found", "id", new() { Code = "c" }), "{'code': {'secret': 'c'}}");
    string? masterCode = Config.MasterCode;
    await Is(masterCode, "m");
}, ("shed:masterCode", "m"));

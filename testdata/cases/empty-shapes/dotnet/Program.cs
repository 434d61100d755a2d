using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    await engine.Sent(new Bare("bare"), "{}");
    await engine.Sent(new Box("b", new() { Lid = new Pulumi.Shed.Inputs.LidArgs() }), "{'lid': {}}");
    await Ping.InvokeAsync();
    engine.Sent("shed:index:ping", "{}");
    await GetNothing.InvokeAsync();
    engine.Sent("shed:index:getNothing", "{}");
});

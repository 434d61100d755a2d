using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    var release = new Release("release", new() { Lid = new Pulumi.Shed.Inputs.LidArgs { Width = 1 } });
    await engine.Sent(release, "{'lid': {'width': 1}}");
    await Is(release.Note, null);
});

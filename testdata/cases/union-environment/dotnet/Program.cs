using System;
using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    await engine.Sent(new Box("unset"), "{'size': 1}");
    Environment.SetEnvironmentVariable("SHED_SIZE", "5417");
    await engine.Sent(new Box("set"), "{'size': '5417'}");
});

using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    await Is(new[] { Mode.Read_only, Mode.ReadUnderscoreOnly, Mode.ReadDotOnly, Mode.Fast, Mode.Fast_2 }, "['read-only', 'read_only', 'read.only', 'fast', 'Fast']");
    await engine.Sent(new Box("b", new() { Mode = Mode.ReadDotOnly }), "{'mode': 'read.only'}");
});

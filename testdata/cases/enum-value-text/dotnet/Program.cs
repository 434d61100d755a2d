using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    await Is(new[] { Sep.Quote, Sep.Apostrophe, Sep.Path, Sep.Line, Sep.Percent }, new[] { "a\"b", "a'b", "C:\\new", "a\nb", "5%d" });
    await engine.Sent(new Box("b", new() { Sep = Sep.Line }), new { sep = "a\nb" });
});

using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    foreach (var (op, value) in new[] { (Op.Less, "<"), (Op.Greater, ">"), (Op.Op_, "<="), (Op.GreaterEqual, ">="), (Op.Empty, "") })
    {
        await engine.Sent(new Box("b" + value, new() { Op = op }), new { op = value });
    }
});

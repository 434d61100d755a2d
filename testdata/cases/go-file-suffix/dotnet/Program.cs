using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    await engine.Has(new Box_test("a"), "type", "shed:index:Box_test");
    await engine.Has(new Box_windows("b"), "type", "shed:index:Box_windows");
    await engine.Has(new Box_linux("c"), "type", "shed:index:Box_linux");
    await Is(new object[] { Get_arm.InvokeAsync(new() { Label = "a" }), Run_test.InvokeAsync(new() { Label = "b" }) }, "[{'Label': 'a'}, {'Label': 'b'}]");
});

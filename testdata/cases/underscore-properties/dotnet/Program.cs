using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    var box = new Box("b", new() { _rev = "r", __kind = "k", Lid = new Pulumi.Shed.Inputs.LidArgs { _rev = "s", __kind = "l" } });
    await engine.Sent(box, "{'_rev': 'r', '__kind': 'k', 'lid': {'_rev': 's', '__kind': 'l'}}");
    await Is(new object[] { box._rev, box.Lid.Apply(lid => lid!._rev) }, "['r', 's']");
});

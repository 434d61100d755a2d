using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    await Is(new Rack("absent").Id, null);
    engine.Answer("shed:index:Rack", "{'id': 7}");
    engine.Answer("shed:index:Box", $"{{'rack': {Reference("shed:index:Rack", "referred")}}}");
    var box = Box.Get("found", "given");
    await Is(new object[] { new Rack("r").Id, box.Rack.Apply(rack => rack!.Id), box.Id }, "[7, 7, 'given']");
    await engine.Has(box, "additionalSecretOutputs", "['key']");
});

using Pulumi;
using Pulumi.Shed;
using Pulumi.Shed.Inputs;
using static Engine;

await Run(async engine =>
{
    engine.Answer("shed:index:Box", $"{{'issued': {{'pinCode': 'p'}}, 'label': 'l', 'rack': {Reference("shed:index:Rack", "referred")}}}");
    engine.Answer("shed:index:Rack", "{'key': 'k', 'label': 'r'}");
    var (box, rack) = (new Box("b"), new Rack("r"));
    await Is(new object[] { box.Issued, box.Label, box.Spare }, "[{'secret': {'PinCode': 'p'}}, 'l', null]");
    var found = Box.Get("found", "id", new() { AdditionalSecretOutputs = { "label" } });
    await Is(found.Issued, "{'secret': {'PinCode': 'p'}}");
    await engine.Has(found, "additionalSecretOutputs", "['issued', 'spare', 'label']");
    await engine.Has(Box.Get("child", "id", new() { Parent = found }), "additionalSecretOutputs", "['issued', 'spare']");
    await Is(new[] { rack.Key, rack.Label, box.Rack.Apply(referred => referred!.Key) }, "[{'secret': 'k'}, 'r', {'secret': 'k'}]");
    await engine.Has(box, "additionalSecretOutputs", "['issued', 'spare']");

    await engine.Sent(new Box("absent", new() { Code = box.Spare!, Lock = new LockArgs { PinCode = box.Spare! } }), "{'lock': {}}");
    await engine.Has(new Box("dependent", new() { Code = box.Issued.Apply(issued => issued.PinCode!) }), "dependencies", new[] { Urn("shed:index:Box", "b") });

    engine.Answer("shed:index:Rack/open", "{'lock': {'pinCode': 'p'}}");
    engine.Answer("shed:index:Rack/peek", "{'key': 'k'}");
    await Is(new object[] { rack.Open(new() { Word = "w" }), rack.Peek() }, "[{'secret': {'Lock': {'PinCode': 'p'}}}, {'secret': {'Key': 'k'}}]");
    await Is(Inputs(engine.Request("shed:index:Rack/open"))["word"], "{'secret': 'w'}");

    engine.Answer("shed:index:getKey", "{'key': 'k'}");
    engine.Answer("shed:index:getOwner", "{'owner': 'o'}");
    engine.Answer("shed:index:getSite", "{'site': 's'}");
    await Is(new object[] { GetKey.Invoke(), GetKey.Invoke(new InvokeOutputOptions()), GetKey.InvokeAsync(), GetSite.Invoke() },
        "[{'secret': {'Key': 'k'}}, {'secret': {'Key': 'k'}}, {'Key': 'k'}, {'Site': 's'}]");
    await Is(new[] { GetOwner.Invoke(), GetOwner.Invoke(new() { Word = "w" }) }, "[{'Owner': 'o'}, {'secret': {'Owner': 'o'}}]");
    await Is(GetOwner.InvokeAsync(new() { Word = "direct" }), "{'Owner': 'o'}");
    engine.Sent("shed:index:getOwner", "{'word': {'secret': 'direct'}}");

    // This is the way that the getters' comments name.
    await Is(new object[] { Output.CreateSecret(Pulumi.Shed.Config.MasterCode), Output.CreateSecret(Pulumi.Shed.Config.SpareLock) },
        "[{'secret': 'm'}, {'secret': {'PinCode': '7'}}]");
}, ("shed:masterCode", "m"), ("shed:spareLock", "{\"pinCode\": \"7\"}"));

await Preview(async engine =>
{
    var next = new Box("next", new() { Lock = new LockArgs { PinCode = new Box("b").Spare! } });
    await engine.Sent(next, new { @lock = new { pinCode = Unknown } });
    await engine.Has(next, "dependencies", new[] { Urn("shed:index:Box", "b") });
});

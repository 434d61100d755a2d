using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    var lid = new Pulumi.Shed.Inputs.LidArgs { Lid = "l", Id = "i", ToString = Mode.ModeValue };
    var box = new Box("b", new()
    {
        Box = "b", EmptyValue = "e", Equals = "q", Utilities = "u", Ref = "r", GetResourceName = "n", @class = "c", Lid = lid, Parts = new Pulumi.RemoteArchive("file:///a"),
    });
    await engine.Sent(box, @"{'box': 'b', 'empty': 'e', 'equals': 'q', 'utilities': {'secret': 'u'}, '$ref': 'r', 'getResourceName': 'n', 'size': 'c',
        'lid': {'lid': 'l', '$id': 'i', 'toString': 'mode'}, 'parts': {'uri': 'file:///a'}}");
    await Is(new object[] { box.BoxValue, box.Empty, box.Ref, box.@class, box.Lid }, "['b', 'e', 'r', 'c', {'LidValue': 'l', 'Id': 'i', 'ToString': 'mode'}]");
    await Is(new[] { Mode.EqualsValue, Mode.ToStringValue, Mode.GetType }, "['equals', 'toString', 'getType']");

    engine.Answer("shed:index:Tag", "{'Id': 7}");
    var label = new Label("t");
    await Is(new object[] { label.Id, label.IdValue, label.Address }, new object[] { "id", 7, Urn("shed:index:Tag", "t") });

    foreach (var (token, resource) in new (string, Pulumi.Resource)[]
    {
        ("index:Archive", new Archive("1")), ("index:Config", new ConfigResource("2")), ("index:Get", GetResource.Get("3", "id")),
        ("index:Input", new Input("4")), ("index:Output", new Output("5")), ("index:Store", new StoreResource("6")),
        ("index:two-words", new TwoWords("7")), ("depot:Con", new Pulumi.Shed.Store.Con("8")), ("bin:Box", new Pulumi.Shed.Bin.Box("9")),
        ("net/v1:Box", new Pulumi.Shed.Network.V1.Box("10")), ("api/2024:Box", new Pulumi.Shed.Api.V2024.Box("11")),
        ("vendor:Box", new Pulumi.Shed.ProviderModule.Box("12")),
    })
    {
        await engine.Has(resource, "type", "shed:" + token);
    }

    engine.Answer("shed:index:invoke", "{'result': 'r'}");
    await Is(InvokeFunction.InvokeAsync(@class: null, maxAge: 1, invokeOptionsValue: "o"), "r");
    engine.Sent("shed:index:invoke", "{'max-age': 1, 'invokeOptions': 'o'}");
    await Is(new object?[] { Config.ConfigValue, Config.TypesValue }, "['c', {'Label': 'l'}]");
}, ("shed:config", "c"), ("shed:types", "{\"label\": \"l\"}"));

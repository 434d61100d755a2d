using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    var lid = new Pulumi.Shed.Inputs.LidArgs
    {
        Get = "get", ElementType = "elementType", Constructor = "constructor", GetProvider = "getProvider", Apply = "apply", ApplyT = "applyT",
        Items = "items", Keys = "keys", Values = "values",
    };
    var box = new Box("b", new()
    {
        Get = "get", ElementType = "elementType", Constructor = "constructor", GetProvider = "getProvider", Apply = "apply", ApplyT = "applyT",
        Items = "items", Keys = "keys", Values = "values", Lid = lid,
    });
    const string all = "'get': 'get', 'elementType': 'elementType', 'constructor': 'constructor', 'getProvider': 'getProvider', 'apply': 'apply', 'applyT': 'applyT', 'items': 'items', 'keys': 'keys', 'values': 'values'";
    await engine.Sent(box, "{" + all + ", 'lid': {" + all + "}}");
    await Is(new object[] { box.GetValue, box.ElementType, box.Constructor, box.GetProvider, box.Apply, box.ApplyT, box.Items, box.Keys, box.Values },
        "['get', 'elementType', 'constructor', 'getProvider', 'apply', 'applyT', 'items', 'keys', 'values']");
    await Is(box.Lid.Apply(read => read!.Get + read.Apply + read.Values), "getapplyvalues");
    var found = Box.Get("found", "box-1", new() { Get = "g" });
    await engine.Has(found, "id", "box-1");
    await Is(found.GetValue, "g");
});

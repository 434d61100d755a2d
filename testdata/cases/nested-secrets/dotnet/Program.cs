using Pulumi;
using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    var padlock = new Pulumi.Shed.Inputs.LockArgs { Owner = "o", Code = "c", Spare = new Pulumi.Shed.Inputs.LockArgs { Code = "s" } };
    const string sent = "{'owner': 'o', 'code': {'secret': 'c'}, 'spare': {'code': {'secret': 's'}}}";
    var box = new Box("b", new()
    {
        Code = "top", Lock = Output.Create(padlock), Locks = { padlock }, ByName = { ["a"] = padlock }, Guard = new Pulumi.Shed.Inputs.KeypadArgs { Kind = "keypad", Text = "k" },
    });
    await engine.Sent(box, $"{{'code': {{'secret': 'top'}}, 'lock': {sent}, 'locks': [{sent}], 'byName': {{'a': {sent}}}, 'guard': {{'kind': 'keypad', 'text': {{'secret': 'k'}}}}}}");
    await engine.Sent(new Box("sign", new() { Guard = new Pulumi.Shed.Inputs.SignArgs { Kind = "sign", Text = "t" } }), "{'guard': {'kind': 'sign', 'text': 't'}}");
    await engine.Sent(Box.Get("found", "id", new() { Code = "c", Lock = new Pulumi.Shed.Inputs.LockGetArgs { Code = "d" } }),
        "{'code': {'secret': 'c'}, 'lock': {'code': {'secret': 'd'}}}");
});

using System.Collections.Generic;
using System.Linq;
using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    var names = "class from lambda async default delete function type func range str int list property builtins self".Split(' ');
    var sent = names.ToDictionary(name => name, name => (object)name);
    var read = names.ToDictionary(name => char.ToUpper(name[0]) + name[1..]);
    var lid = new Pulumi.Shed.Inputs.LidArgs
    {
        Class = "class", From = "from", Lambda = "lambda", Async = "async", Default = "default", Delete = "delete",
        Function = "function", Type = "type", Func = "func", Range = "range", Str = "str", Int = "int",
        List = "list", Property = "property", Builtins = "builtins", Self = "self",
    };
    var box = new Box("b", new()
    {
        Class = "class", From = "from", Lambda = "lambda", Async = "async", Default = "default", Delete = "delete",
        Function = "function", Type = "type", Func = "func", Range = "range", Str = "str", Int = "int",
        List = "list", Property = "property", Builtins = "builtins", Self = "self", Lid = lid,
    });
    await engine.Sent(box, new Dictionary<string, object>(sent) { ["lid"] = sent });
    await Is(box.Lid, read);
    await Is(GetBox.InvokeAsync(new()
    {
        Class = "class", From = "from", Lambda = "lambda", Async = "async", Default = "default", Delete = "delete",
        Function = "function", Type = "type", Func = "func", Range = "range", Str = "str", Int = "int",
        List = "list", Property = "property", Builtins = "builtins", Self = "self",
    }), read);
    engine.Sent("shed:index:getBox", sent);
});

using System;
using System.Linq;
using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    var box = new Pulumi.Shed.Store.BoxArgsResource("b", new() { Lid = new Pulumi.Shed.Store.Inputs.LidArgs { Grade = Pulumi.Shed.Store.Grade.Low } });
    await engine.Sent(box, "{'lid': {'grade': 'low'}}");
    await Is(typeof(Provider).Assembly.GetExportedTypes().Select(type => type.Name).OrderBy(name => name).ToList(),
        "['BoxArgsResource', 'BoxArgsResourceArgs', 'Config', 'Grade', 'Lid', 'LidArgs', 'Provider', 'ProviderArgs']");
});

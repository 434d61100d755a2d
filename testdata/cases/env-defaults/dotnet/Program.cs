using System;
using System.Linq;
using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    static void Set(params string[] values)
    {
        foreach (var (name, value) in new[] { "STRICT", "RETRIES", "RATIO", "ZONE", "TAG" }.Select((name, i) => (name, values[i])))
        {
            Environment.SetEnvironmentVariable("SHED_" + name, value);
        }
    }
    const string defaults = "{'strict': true, 'retries': 3, 'ratio': 0.5, 'zone': 'north'}";
    await engine.Sent(new Box("unset"), defaults);
    Set("false", "0", "1.25", "south", "t");
    await engine.Sent(new Box("set"), "{'strict': false, 'retries': 0, 'ratio': 1.25, 'zone': 'south', 'tag': 't'}");
    await engine.Sent(new Box("given", new() { Strict = true, Retries = 9, Ratio = 2, Zone = "east", Tag = "u" }),
        "{'strict': true, 'retries': 9, 'ratio': 2, 'zone': 'east', 'tag': 'u'}");
    Set("maybe", "7.5x", "1,5", "", "");
    await engine.Sent(new Box("bad"), defaults);
});

using System;
using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    await Is(new object?[] { Config.Zone, Config.Strict, Config.Retries, Config.Grade, Config.Level, Config.Proxy, Config.Tags, Config.Token },
        "['north', false, 3, 'high', null, {'Host': 'h', 'Port': 1}, ['a'], null]");
    Environment.SetEnvironmentVariable("SHED_TRIES", "many");
    Environment.SetEnvironmentVariable("SHED_RETRIES", "0");
    Environment.SetEnvironmentVariable("SHED_LEVEL", "1");
    Environment.SetEnvironmentVariable("SHED_TOKEN", "t");
    Config.Zone = "set";
    await Is(new object?[] { Config.Zone, Config.Retries, Config.Level, Config.Token }, "['set', 0, 1, 't']");

    var provider = new Provider("p", new() { Grade = Grade.Low, Proxy = new Pulumi.Shed.Inputs.ProxyArgs(), Tags = { "a" } });
    await engine.Sent(provider, new
    {
        zone = "north", strict = "true", retries = "0", grade = "low", level = "1", proxy = "{ \"port\": 8080 }", tags = "[ \"a\" ]", token = new { secret = "t" },
    });
}, ("shed:strict", "false"), ("shed:grade", "high"), ("shed:proxy", "{\"host\": \"h\", \"port\": 1}"), ("shed:tags", "[\"a\"]"));

using System;
using System.Globalization;
using Pulumi.Shed;
using static Engine;

var commas = (CultureInfo)CultureInfo.InvariantCulture.Clone();
(commas.NumberFormat.NumberDecimalSeparator, commas.NumberFormat.NumberGroupSeparator) = (",", ".");

await Run(async engine =>
{
    CultureInfo.CurrentCulture = commas;
    await Is(Config.Login, @"{'Account': '12345678901234567890', 'Flag': 'true', 'Port': 5432, 'Rate': 1.5, 'Strict': true, 'Tier': '1', 'Floor': 2, 'Share': 0.5,
        'Sizes': [1, '1', 'false'], 'Next': {'Account': '7'}}");
    await Is(new object?[] { Config.Names, Config.Ports, Config.Rate, Config.Tier, Config.None, Config.Graded }, "[['1', 'a'], {'a': 7}, 1.5, '1', 'null', '3']");

    await Is(Config.Commit, "12e4567");

    foreach (var (text, value) in new (string, object?)[] { ("5", 5), ("true", true), ("many", null) })
    {
        Environment.SetEnvironmentVariable("SHED_LIMIT", text);
        await Is(Config.Limit, value);
    }

    await engine.Sent(new Box("unset"), "{}");
    Environment.SetEnvironmentVariable("SHED_ZONES", "a;b");
    await engine.Sent(new Box("set"), "{'zones': ['a', 'b'], 'fixed': ['a', 'b']}");

    foreach (var (key, read) in new (string, Func<object?>)[] { ("shed:pin", () => Config.Pin), ("shed:fraction", () => Config.Fraction) })
    {
        try
        {
            await Is(read(), "an exception");
        }
        catch (Pulumi.RunException error)
        {
            await Is(error.Message, $"Configuration '{key}' does not have the type that the provider asks for.");
        }
    }
},
("shed:login", @"{""account"": 12345678901234567890, ""flag"": true, ""port"": ""5432"", ""rate"": ""1.5"", ""strict"": ""true"", ""tier"": 1, ""floor"": ""2"",
    ""share"": ""0.5"", ""sizes"": [1, ""1"", false], ""Next"": {""account"": 7}}"),
("shed:commit", "12e4567"), ("shed:names", "[1, \"a\"]"), ("shed:ports", "{\"a\": \"007\"}"), ("shed:rate", "1.5"), ("shed:tier", "1"), ("shed:none", "null"),
("shed:pin", "hunter2"), ("shed:fraction", "[1.5]"));

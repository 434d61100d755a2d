using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    var box = new Box("b", new() { Phrase = "", Pin = 0, Armed = false });
    await engine.Sent(box, "{'phrase': {'secret': ''}, 'pin': {'secret': 0}, 'armed': {'secret': false}}");
    await engine.Has(box, "additionalSecretOutputs", "['armed', 'phrase', 'pin']");
    await engine.Sent(new Box("none", new() { Pin = null }), "{}");
});

using System.Linq;
using Pulumi;
using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    var box = new Pulumi.Shed.Store.Box("box", new() { Kind = "other", Label = "l" });
    await engine.Sent(box, "{'kind': 'box', 'label': 'l'}");
    await engine.Has(box, "aliases", "[{'spec': {'type': 'shed:index:Crate', 'noParent': false}}]");
    await engine.Has(box, "replaceOnChanges", "['label', 'lids[*].size']");
    await engine.Has(box, "pluginDownloadURL", "https://example.com/plugins");

    var rack = new Rack("rack", new()
    {
        Slots = 2, Names = { "a" }, Top = new() { Kind = "shelf" }, Fitting = new Pulumi.Shed.Inputs.HookArgs { Kind = "hook" }, Manual = new StringAsset("read me"), Box = box,
    });
    await engine.Sent(rack, "{'slots': 2, 'names': ['a'], 'top': {'depth': 30, 'kind': 'shelf'}, 'fitting': {'kind': 'hook'}, 'manual': {'text': 'read me'}, 'box': 'resource box'}");
    await engine.Has(rack, "remote", true);

    engine.Answer("shed:index:Rack/measure", "{'width': 1.5, 'height': 2}");
    await Is(rack.Measure(new() { Unit = "m" }), "{'Width': 1.5, 'Height': 2}");
    engine.Sent("shed:index:Rack/measure", "{'__self__': 'resource rack', 'unit': 'm'}");
    engine.Answer("shed:index:Rack/count", "{'total': 7}");
    await Is(rack.Count(), "{'Total': 7}");
    engine.Answer("shed:index:Rack/pick", $"{{'res': {{'4dabf18193072939515e22adb298388d': '5cf8f73096256a8f31e491e813e4eb8e', 'urn': '{Urn("shed:store:Box", "box")}'}}}}");
    await Is(rack.Pick(), "Box box");
});

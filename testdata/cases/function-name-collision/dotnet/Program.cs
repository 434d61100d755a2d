using Pulumi;
using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    await Is(new object[] { GetLid.InvokeAsync(new() { Label = "a" }), GetLidOutput.InvokeAsync(new() { Label = "b" }) }, "[{'Label': 'a'}, {'Label': 'b'}]");
    await Is(new object[] { GetLid.Invoke(new() { Label = "c" }), GetLidOutput.Invoke(new() { Label = "d" }) }, "[{'Label': 'c'}, {'Label': 'd'}]");
    engine.Sent("shed:index:getLid", "{'label': 'c'}");
    engine.Sent("shed:index:getLidOutput", "{'label': 'd'}");
    engine.Answer("shed:index:getBox", "{'hits': [{'note': 'n'}]}");
    GetBoxResult result = await GetBox.InvokeAsync();
    Pulumi.Shed.Outputs.GetBoxResult hit = result.Hits[0];
    await Is(hit.Note, "n");
});

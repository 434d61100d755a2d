using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    engine.Answer("shed:index:getBox", "{'label': 'new', 'oldLabel': 'old'}");
    await Is(GetBox.InvokeAsync(), "{'Label': 'new', 'OldLabel': 'old'}");
});

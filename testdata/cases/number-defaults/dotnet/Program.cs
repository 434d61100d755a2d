using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    await engine.Sent(new Box("b"), "{'tiny': 1e-9, 'fine': 0.123456789012, 'whole': 2, 'huge': 1e21, 'zero': 0, 'off': false, 'blank': ''}");
});

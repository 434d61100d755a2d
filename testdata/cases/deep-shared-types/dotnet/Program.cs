using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    var box = new Box("b", new() { Root = new Pulumi.Shed.Inputs.Step0Args { Left = new Pulumi.Shed.Inputs.Step1Args { Right = new Pulumi.Shed.Inputs.Step2Args() } } });
    await engine.Sent(box, "{'root': {'left': {'right': {}}}}");
    await Is(box.Root, "{'Left': {'Right': {}}}");
});

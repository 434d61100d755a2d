using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    await Is(new[] { Size.Size_2x, Size.Size_10_5, Size.Asterisk, Size.None, Size.Class }, "['2x', '10.5', '*', 'None', 'class']");
    await Is(new[] { Step.Step_1, Step.One, Step.Step_20 }, "[-1, 1, 20]");
    var box = new Box("b", new() { Size = Size.Asterisk, Step = Step.Step_1 });
    await engine.Sent(box, "{'size': '*', 'step': -1}");
    await Is(box.Size.Apply(size => size == Size.Asterisk && size != Size.None), true);
});

using System;
using System.Collections.Immutable;
using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    static ImmutableArray<T> L<T>(T item) => ImmutableArray.Create(item);
    static ImmutableDictionary<string, T> M<T>(T value) => ImmutableDictionary<string, T>.Empty.Add("aB", value);
    var lid = new Pulumi.Shed.Inputs.LidArgs { Label = "l" };
    var box = new Box("b", new() { A = M(L(lid)), B = L(M(Grade.Low)), C = L(M(M(lid))), D = L(L(L(lid))), E = M(L(L(Grade.High))) });
    await engine.Sent(box, @"{'a': {'aB': [{'label': 'l'}]}, 'b': [{'aB': 'low'}], 'c': [{'aB': {'aB': {'label': 'l'}}}],
        'd': [[[{'label': 'l'}]]], 'e': {'aB': [['high']]}}");
    await Is(new object[] { box.A, box.B, box.C, box.D, box.E },
        "[{'aB': [{'Label': 'l'}]}, [{'aB': 'low'}], [{'aB': {'aB': {'Label': 'l'}}}], [[[{'Label': 'l'}]]], {'aB': [['high']]}]");
});

using System;
using System.Collections.Immutable;
using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    static ImmutableArray<T> L<T>(T item) => ImmutableArray.Create(item);
    static ImmutableDictionary<string, T> M<T>(T value) => ImmutableDictionary<string, T>.Empty.Add("aB", value);
    var box = new Box("b", new() { A = L(L(L(1.5))), B = M(M(L("s"))), C = M(M(M<object>(true))) });
    await engine.Sent(box, "{'a': [[[1.5]]], 'b': {'aB': {'aB': ['s']}}, 'c': {'aB': {'aB': {'aB': true}}}}");
    await Is(new object[] { box.A, box.B, box.C }, "[[[[1.5]]], {'aB': {'aB': ['s']}}, {'aB': {'aB': {'aB': true}}}]");
});

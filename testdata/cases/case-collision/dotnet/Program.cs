using Pulumi.Shed;
using static Engine;

await Run(async engine =>
{
    var lid = new Pulumi.Shed.Inputs.LidArgs { IpRange = "a", Ip_range = "b", IpRange_2 = "c" };
    var box = new Box("b", new() { IpRange = "a", Ip_range = "b", IpRange_2 = "c", Lid = lid });
    await engine.Sent(box, "{'ipRange': 'a', 'ip_range': 'b', 'IpRange': 'c', 'lid': {'ipRange': 'a', 'ip_range': 'b', 'IpRange': 'c'}}");
    await Is(new object[] { box.IpRange, box.Ip_range, box.IpRange_2 }, "['a', 'b', 'c']");
    await Is(box.Lid, "{'IpRange': 'a', 'Ip_range': 'b', 'IpRange_2': 'c'}");
});

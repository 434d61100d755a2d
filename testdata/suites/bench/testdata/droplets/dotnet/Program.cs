using Pulumi.DigitalOcean;
using Pulumi.DigitalOcean.Inputs;

class Program
{
    static Pulumi.Output<string> Run()
    {
        var region = "ams3";
        var vpc = new Vpc("network", new() { Region = region });
        var droplet = new Droplet("web", new() { Region = region, Image = "debian-12-x64", Size = "s-1vcpu-1gb", VpcUuid = vpc.Id });
        _ = new Firewall("web", new() { InboundRules = new FirewallInboundRuleArgs { Protocol = "tcp", PortRange = "443" } });
        var balancer = new LoadBalancer("web", new() { Region = region, VpcUuid = vpc.Id });
        var domain = new Domain("site", new() { Name = "example.com" });
        _ = new DnsRecord("www", new() { Domain = domain.Name, Type = "A", Value = balancer.Ip });
        return droplet.Ipv4Address;
    }
}

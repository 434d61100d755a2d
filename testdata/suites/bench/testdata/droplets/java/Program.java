import com.pulumi.Pulumi;
import com.pulumi.digitalocean.*;
import com.pulumi.digitalocean.inputs.FirewallInboundRuleArgs;

class Program {
    public static void main(String[] arguments) {
        Pulumi.run(ctx -> {
            var region = "ams3";
            var vpc = new Vpc("network", VpcArgs.builder().region(region).build());
            var droplet = new Droplet("web", DropletArgs.builder().region(region).image("debian-12-x64").size("s-1vcpu-1gb").vpcUuid(vpc.id()).build());
            new Firewall("web", FirewallArgs.builder().inboundRules(FirewallInboundRuleArgs.builder().protocol("tcp").portRange("443").build()).build());
            var balancer = new LoadBalancer("web", LoadBalancerArgs.builder().region(region).vpcUuid(vpc.id()).build());
            var domain = new Domain("site", DomainArgs.builder().name("example.com").build());
            new DnsRecord("www", DnsRecordArgs.builder().domain(domain.name()).type("A").value(balancer.ip()).build());
            ctx.export("address", droplet.ipv4Address());
        });
    }
}

package main

import (
	"github.com/pulumi/pulumi-digitalocean/sdk/v4/go/digitalocean"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func main() {
	pulumi.Run(func(ctx *pulumi.Context) error {
		region := pulumi.String("ams3")
		vpc := must(digitalocean.NewVpc(ctx, "network", &digitalocean.VpcArgs{Region: region}))
		droplet := must(digitalocean.NewDroplet(ctx, "web", &digitalocean.DropletArgs{
			Region: region, Image: pulumi.String("debian-12-x64"), Size: pulumi.String("s-1vcpu-1gb"), VpcUuid: vpc.ID(),
		}))
		must(digitalocean.NewFirewall(ctx, "web", &digitalocean.FirewallArgs{InboundRules: digitalocean.FirewallInboundRuleArray{
			digitalocean.FirewallInboundRuleArgs{Protocol: pulumi.String("tcp"), PortRange: pulumi.String("443")},
		}}))
		balancer := must(digitalocean.NewLoadBalancer(ctx, "web", &digitalocean.LoadBalancerArgs{Region: region, VpcUuid: vpc.ID()}))
		domain := must(digitalocean.NewDomain(ctx, "site", &digitalocean.DomainArgs{Name: pulumi.String("example.com")}))
		must(digitalocean.NewDnsRecord(ctx, "www", &digitalocean.DnsRecordArgs{Domain: domain.Name, Type: pulumi.String("A"), Value: balancer.Ip}))
		ctx.Export("address", droplet.Ipv4Address)
		return nil
	})
}

func must[T any](resource T, err error) T {
	if err != nil {
		panic(err)
	}
	return resource
}

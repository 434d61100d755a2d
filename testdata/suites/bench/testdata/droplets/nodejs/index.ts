import * as digitalocean from "@pulumi/digitalocean";

const region = "ams3";
const vpc = new digitalocean.Vpc("network", { region });
const droplet = new digitalocean.Droplet("web", { region, image: "debian-12-x64", size: "s-1vcpu-1gb", vpcUuid: vpc.id });
new digitalocean.Firewall("web", { inboundRules: [{ protocol: "tcp", portRange: "443" }] });
const balancer = new digitalocean.LoadBalancer("web", { region, vpcUuid: vpc.id });
const domain = new digitalocean.Domain("site", { name: "example.com" });
new digitalocean.DnsRecord("www", { domain: domain.name, type: "A", value: balancer.ip });
export const address = droplet.ipv4Address;

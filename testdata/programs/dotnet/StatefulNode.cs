// An example program, tested as its author would: against the runtime's public mocks.
using System.Collections.Generic;
using System.Threading.Tasks;
using Pulumi;
using Pulumi.Spotinst;
using Pulumi.Spotinst.Inputs;
using Pulumi.Testing;

static StatefulNodeAzure CreateNode(string name, Input<string> subnetName) => new(name, new()
{
    Os = "Linux",
    Region = "eastus",
    ResourceGroupName = "build",
    ShouldPersistDataDisks = false,
    ShouldPersistNetwork = true,
    ShouldPersistOsDisk = true,
    Strategy = new StatefulNodeAzureStrategyArgs { FallbackToOnDemand = true, DrainingTimeout = 0 },
    VmSizes = new StatefulNodeAzureVmSizesArgs { OdSizes = { "standard_ds1_v2" } },
    Network = new StatefulNodeAzureNetworkArgs
    {
        NetworkResourceGroupName = "shared",
        VirtualNetworkName = "main",
        NetworkInterfaces = { new StatefulNodeAzureNetworkNetworkInterfaceArgs { IsPrimary = true, SubnetName = subnetName } },
    },
});

var mocks = new Mocks();
var (_, outputs) = await Deployment.TestAsync(mocks, new TestOptions { IsPreview = false }, () =>
{
    var node = CreateNode("builder", Output.Create("private"));
    return new Dictionary<string, object?>
    {
        ["id"] = node.Id,
        ["name"] = node.Name,
        ["subnet"] = node.Network.Apply(network => network!.NetworkInterfaces[0].SubnetName),
    };
});

await Engine.Is(outputs, "{'id': 'ssn-1', 'name': 'builder-1a2b', 'subnet': 'private'}");
await Engine.Is(mocks.Seen!.Type, "spotinst:index/statefulNodeAzure:StatefulNodeAzure");
await Engine.Is(mocks.Seen.Inputs, @"{
    'os': 'Linux', 'region': 'eastus', 'resourceGroupName': 'build',
    'shouldPersistDataDisks': false, 'shouldPersistNetwork': true, 'shouldPersistOsDisk': true,
    'strategy': {'fallbackToOnDemand': true, 'drainingTimeout': 0},
    'vmSizes': {'odSizes': ['standard_ds1_v2']},
    'network': {'networkResourceGroupName': 'shared', 'virtualNetworkName': 'main', 'networkInterfaces': [{'isPrimary': true, 'subnetName': 'private'}]}
}");

class Mocks : IMocks
{
    public MockResourceArgs? Seen { get; private set; }

    public Task<(string? id, object state)> NewResourceAsync(MockResourceArgs args)
    {
        Seen = args;
        return Task.FromResult<(string?, object)>(("ssn-1", args.Inputs.Add("name", args.Name + "-1a2b")));
    }

    public Task<object> CallAsync(MockCallArgs args) => Task.FromResult<object>(args.Args);
}

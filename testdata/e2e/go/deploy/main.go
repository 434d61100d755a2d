// Command deploy runs up, preview or destroy on a stack with one node, and prints the counts of the changes.
package main

import (
	"context"
	"encoding/json"
	"log"
	"os"

	"github.com/pulumi/pulumi/sdk/v3/go/auto"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/sdkforge/sdkforge/sdk/go/spotinst"
)

func program(ctx *pulumi.Context) error {
	account, err := spotinst.NewProvider(ctx, "other", &spotinst.ProviderArgs{
		Token:   pulumi.String("provider-token"),
		Enabled: pulumi.Bool(false),
	})
	if err != nil {
		return err
	}
	node, err := spotinst.NewStatefulNodeAzure(ctx, "node", &spotinst.StatefulNodeAzureArgs{
		Description:            pulumi.String(os.Args[3]),
		CustomData:             pulumi.String("custom-data-in-clear"),
		Os:                     pulumi.String("Linux"),
		Region:                 pulumi.String("eastus"),
		ResourceGroupName:      pulumi.String("group"),
		ShouldPersistDataDisks: pulumi.Bool(true),
		ShouldPersistNetwork:   pulumi.Bool(false),
		ShouldPersistOsDisk:    pulumi.Bool(true),
		Strategy: spotinst.StatefulNodeAzureStrategyArgs{
			FallbackToOnDemand: pulumi.Bool(true),
			DrainingTimeout:    pulumi.Int(120),
		},
		VmSizes: spotinst.StatefulNodeAzureVmSizesArgs{OdSizes: pulumi.ToStringArray([]string{"standard_ds1_v2"})},
		Network: spotinst.StatefulNodeAzureNetworkArgs{
			NetworkResourceGroupName: pulumi.String("networks"),
			VirtualNetworkName:       pulumi.String("vnet"),
			NetworkInterfaces: spotinst.StatefulNodeAzureNetworkNetworkInterfaceArray{
				spotinst.StatefulNodeAzureNetworkNetworkInterfaceArgs{IsPrimary: pulumi.Bool(true), SubnetName: pulumi.String("subnet")},
			},
		},
	})
	if err != nil {
		return err
	}
	ctx.Export("token", account.Token)
	ctx.Export("customData", node.CustomData)
	ctx.Export("zone", node.PreferredZone)
	ctx.Export("timeout", node.Strategy.DrainingTimeout())
	ctx.Export("subnet", node.Network.NetworkInterfaces().Index(pulumi.Int(0)).SubnetName())
	return nil
}

func run(ctx context.Context, operation, workDir string) (changes any, err error) {
	stack, err := auto.UpsertStackInlineSource(ctx, "dev", "e2e", program, auto.WorkDir(workDir))
	if err != nil {
		return nil, err
	}
	switch operation {
	case "preview":
		result, err := stack.Preview(ctx)
		return result.ChangeSummary, err
	case "destroy":
		result, err := stack.Destroy(ctx)
		return result.Summary.ResourceChanges, err
	default:
		result, err := stack.Up(ctx)
		return result.Summary.ResourceChanges, err
	}
}

func main() {
	changes, err := run(context.Background(), os.Args[1], os.Args[2])
	if err == nil {
		err = json.NewEncoder(os.Stdout).Encode(changes)
	}
	if err != nil {
		log.Fatal(err)
	}
}

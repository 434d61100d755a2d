// This program runs a web server on a stateful Azure node.
package main

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/sdkforge/sdkforge/sdk/go/spotinst"
)

func main() {
	pulumi.Run(func(ctx *pulumi.Context) error {
		node, err := newWebNode(ctx)
		if err != nil {
			return err
		}
		ctx.Export("userName", node.Login.UserName())
		return nil
	})
}

func newWebNode(ctx *pulumi.Context) (*spotinst.StatefulNodeAzure, error) {
	return spotinst.NewStatefulNodeAzure(ctx, "web", &spotinst.StatefulNodeAzureArgs{
		Region:                 pulumi.String("eastus"),
		ResourceGroupName:      pulumi.String("web"),
		Os:                     pulumi.String("Linux"),
		CustomData:             pulumi.String("I2Nsb3VkLWNvbmZpZwo="),
		ShouldPersistOsDisk:    pulumi.Bool(true),
		ShouldPersistDataDisks: pulumi.Bool(false),
		ShouldPersistNetwork:   pulumi.Bool(true),
		Strategy: spotinst.StatefulNodeAzureStrategyArgs{
			FallbackToOnDemand: pulumi.Bool(true),
			DrainingTimeout:    pulumi.Int(0),
		},
		VmSizes: spotinst.StatefulNodeAzureVmSizesArgs{
			OdSizes:   pulumi.ToStringArray([]string{"standard_ds1_v2"}),
			SpotSizes: pulumi.ToStringArray([]string{"standard_ds1_v2", "standard_ds2_v2"}),
		},
		Login: spotinst.StatefulNodeAzureLoginArgs{UserName: pulumi.String("admin"), Password: pulumi.String("hunter2")},
		Network: spotinst.StatefulNodeAzureNetworkArgs{
			NetworkResourceGroupName: pulumi.String("web"),
			VirtualNetworkName:       pulumi.String("front"),
			NetworkInterfaces: spotinst.StatefulNodeAzureNetworkNetworkInterfaceArray{
				spotinst.StatefulNodeAzureNetworkNetworkInterfaceArgs{
					IsPrimary:  pulumi.Bool(true),
					SubnetName: pulumi.String("public"),
				},
			},
		},
	})
}

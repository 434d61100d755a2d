import com.pulumi.core.Output;
import com.pulumi.spotinst.StatefulNodeAzure;
import com.pulumi.spotinst.StatefulNodeAzureArgs;
import com.pulumi.spotinst.inputs.StatefulNodeAzureLoginArgs;
import com.pulumi.spotinst.inputs.StatefulNodeAzureNetworkArgs;
import com.pulumi.spotinst.inputs.StatefulNodeAzureNetworkNetworkInterfaceArgs;
import com.pulumi.spotinst.inputs.StatefulNodeAzureStrategyArgs;
import com.pulumi.spotinst.inputs.StatefulNodeAzureTagArgs;
import com.pulumi.spotinst.inputs.StatefulNodeAzureVmSizesArgs;

/** An example: a StatefulNodeAzure with nested blocks. */
final class BuildAgent {
    static StatefulNodeAzure create() {
        return new StatefulNodeAzure("build-agent", StatefulNodeAzureArgs.builder()
            .region("eastus")
            .resourceGroupName("builds")
            .os("Linux")
            .customData("IyEvYmluL3No")
            .shouldPersistOsDisk(true)
            .shouldPersistDataDisks(false)
            .shouldPersistNetwork(true)
            .strategy(StatefulNodeAzureStrategyArgs.builder().fallbackToOnDemand(true).drainingTimeout(0).build())
            .vmSizes(StatefulNodeAzureVmSizesArgs.builder().odSizes("standard_ds1_v2").spotSizes(Output.ofList("standard_ds2_v2")).build())
            .login(StatefulNodeAzureLoginArgs.builder().userName("agent").password(Output.ofSecret("hunter2")).build())
            .network(StatefulNodeAzureNetworkArgs.builder()
                .networkResourceGroupName("networks")
                .virtualNetworkName("main")
                .networkInterfaces(StatefulNodeAzureNetworkNetworkInterfaceArgs.builder().isPrimary(true).subnetName("agents").build())
                .build())
            .tags(StatefulNodeAzureTagArgs.builder().tagKey("team").tagValue("ci").build())
            .build());
    }
}

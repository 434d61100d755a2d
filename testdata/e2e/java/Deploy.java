import com.google.gson.Gson;
import com.pulumi.Context;
import com.pulumi.automation.LocalWorkspace;
import com.pulumi.automation.LocalWorkspaceOptions;
import com.pulumi.automation.OperationType;
import com.pulumi.spotinst.Provider;
import com.pulumi.spotinst.ProviderArgs;
import com.pulumi.spotinst.StatefulNodeAzure;
import com.pulumi.spotinst.StatefulNodeAzureArgs;
import com.pulumi.spotinst.inputs.StatefulNodeAzureNetworkArgs;
import com.pulumi.spotinst.inputs.StatefulNodeAzureNetworkNetworkInterfaceArgs;
import com.pulumi.spotinst.inputs.StatefulNodeAzureStrategyArgs;
import com.pulumi.spotinst.inputs.StatefulNodeAzureVmSizesArgs;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Runs up, preview or destroy on a stack with one node, and prints the counts of the changes. */
public final class Deploy {
    private static void program(Context context, String description) {
        var account = new Provider("other", ProviderArgs.builder().token("provider-token").enabled(false).build());
        var node = new StatefulNodeAzure("node", StatefulNodeAzureArgs.builder()
            .description(description)
            .customData("custom-data-in-clear")
            .os("Linux")
            .region("eastus")
            .resourceGroupName("group")
            .shouldPersistDataDisks(true)
            .shouldPersistNetwork(false)
            .shouldPersistOsDisk(true)
            .strategy(StatefulNodeAzureStrategyArgs.builder().fallbackToOnDemand(true).drainingTimeout(120).build())
            .vmSizes(StatefulNodeAzureVmSizesArgs.builder().odSizes("standard_ds1_v2").build())
            .network(StatefulNodeAzureNetworkArgs.builder()
                .networkResourceGroupName("networks")
                .virtualNetworkName("vnet")
                .networkInterfaces(StatefulNodeAzureNetworkNetworkInterfaceArgs.builder().isPrimary(true).subnetName("subnet").build())
                .build())
            .build());
        context.export("token", account.token());
        context.export("customData", node.customData());
        context.export("zone", node.preferredZone());
        context.export("timeout", node.strategy().applyValue(strategy -> strategy.drainingTimeout()));
        context.export("subnet", node.network().applyValue(network -> network.orElseThrow().networkInterfaces().get(0).subnetName()));
    }

    /** The arguments are the operation, the project's folder and the node's description. */
    public static void main(String[] args) throws Exception {
        var options = LocalWorkspaceOptions.builder().workDir(Path.of(args[1])).build();
        try (var stack = LocalWorkspace.createOrSelectStack("e2e", "dev", context -> program(context, args[2]), options)) {
            Map<OperationType, Integer> changes = switch (args[0]) {
                case "preview" -> stack.preview().changeSummary();
                case "up" -> stack.up().summary().resourceChanges();
                default -> stack.destroy().summary().resourceChanges();
            };
            Map<String, Integer> counts = new TreeMap<>();
            changes.forEach((operation, count) -> counts.put(operation.name().toLowerCase(Locale.ROOT), count));
            System.out.println(new Gson().toJson(counts));
        }
        System.exit(0);
    }
}

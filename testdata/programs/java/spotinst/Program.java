import com.pulumi.core.Output;
import com.pulumi.spotinst.Config;
import com.pulumi.spotinst.Provider;
import com.pulumi.spotinst.ProviderArgs;
import com.pulumi.spotinst.StatefulNodeAzure;
import com.pulumi.spotinst.StatefulNodeAzureArgs;
import com.pulumi.spotinst.inputs.StatefulNodeAzureState;
import com.pulumi.test.Mocks;
import com.pulumi.test.PulumiTest;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Asserts what the example sends and what it reads back. */
class Program extends Engine {
    public static void main(String[] arguments) {
        // As a user's own test would, with nothing but the runtime's public mocks.
        var result = PulumiTest
            .withMocks(resource -> CompletableFuture.completedFuture(Mocks.ResourceResult.of(Optional.of("ssn-1"), resource.inputs)))
            .runTest(context -> context.export("subnet",
                BuildAgent.create().network().applyValue(network -> network.orElseThrow().networkInterfaces().get(0).subnetName())));
        expect(PulumiTest.extractValue(result.throwOnError().output("subnet")), "agents");
        PulumiTest.cleanup();

        run(Map.of("spotinst:enabled", "false"), Map.of(), e -> {
            var node = BuildAgent.create();
            expect(e.request(node).getType(), "spotinst:index/statefulNodeAzure:StatefulNodeAzure");
            expect(e.request(node).getVersion(), "3.128.0");
            expect(List.copyOf(e.request(node).getAdditionalSecretOutputsList()), List.of("customData", "login"));
            e.expectSent(node, """
                {
                    region: eastus, resourceGroupName: builds, os: Linux, customData: {secret: IyEvYmluL3No},
                    shouldPersistOsDisk: true, shouldPersistDataDisks: false, shouldPersistNetwork: true,
                    strategy: {fallbackToOnDemand: true, drainingTimeout: 0},
                    vmSizes: {odSizes: [standard_ds1_v2], spotSizes: [standard_ds2_v2]},
                    login: {userName: agent, password: {secret: hunter2}},
                    network: {networkResourceGroupName: networks, virtualNetworkName: main, networkInterfaces: [{isPrimary: true, subnetName: agents}]},
                    tags: [{tagKey: team, tagValue: ci}]
                }""");
            expect(value(node.strategy()).drainingTimeout(), Optional.of(0));
            expect(List.of(isSecret(node.customData()), isSecret(node.region())), List.of(true, false));
            expectFailure(() -> StatefulNodeAzureArgs.builder().build(), "Missing required property 'os");

            var found = StatefulNodeAzure.get("found", Output.of("ssn-1"), StatefulNodeAzureState.builder().vmName("agent-1").build(), null);
            e.expectSent(found, "{vmName: 'agent-1'}");
            expect(value(found.id()), "ssn-1");

            e.expectSent(new Provider("spot", ProviderArgs.builder().token("t").enabled(false).build()), "{token: {secret: t}, enabled: 'false'}");
            expect(new Config().enabled(), Optional.of(false));
        });
    }
}

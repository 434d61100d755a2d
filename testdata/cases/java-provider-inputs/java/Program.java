import com.google.gson.JsonParser;
import com.pulumi.asset.StringAsset;
import com.pulumi.core.Output;
import com.pulumi.core.annotations.Import;
import com.pulumi.resources.ProviderResource;
import com.pulumi.resources.ResourceArgs;
import com.pulumi.shed.Door;
import com.pulumi.shed.Provider;
import com.pulumi.shed.ProviderArgs;
import com.pulumi.shed.inputs.LoginArgs;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

class Program extends Engine {
    /** Arguments that the runtime itself turns into text. */
    static class RuntimeArgs extends ResourceArgs {
        @Import(name = "extra", json = true)
        Object extra;
    }

    public static void main(String[] arguments) {
        run(e -> {
            var own = LoginArgs.builder().user(Output.ofSecret("ann")).build();
            var schemas = LoginArgs.builder().word("hush").build();
            e.expectSent(new Provider("secret", ProviderArgs.builder().port(Output.ofSecret(80)).login(own).logins(schemas).byHost(Map.of("a", own)).build()), """
                {port: {secret: '80.0'}, login: {secret: '{"user":"ann"}'}, logins: {secret: '[{"word":"hush"}]'}, byHost: {secret: '{"a":{"user":"ann"}}'}}""");
            e.expectSent(new Provider("absent", ProviderArgs.builder().port(Output.<Integer>ofNullable(null).asSecret()).build()), "{}");

            e.answer("shed:index:Door", "{port: '" + UNKNOWN + "', user: ann}");
            var door = new Door("door");
            var pending = new Provider("pending", ProviderArgs.builder().port(door.port()).extra(List.of(Map.of("a", door.port())))
                .login(LoginArgs.builder().user(door.user()).build()).build());
            e.expectSent(pending, "{port: '%s', extra: '%1$s', login: '{\"user\":\"ann\"}'}".formatted(UNKNOWN));
            for (String input : List.of("port", "extra", "login")) {
                expect(e.request(pending).getPropertyDependenciesOrThrow(input).getUrnsList(), List.of(value(door.urn())));
            }

            for (Object extra : List.of(1, -0.0, 1e21, 1e-7, true, "<a href='x'>&=\"\\\n\u0001\u007f\u00e9\u2028\ud83d\ude00", Arrays.asList(1, null, List.of()),
                Map.of("b", 1, "B", Map.of(), "a<\u00e9", Optional.empty(), "10", 2.5, "9", "", "=\"", 0), LoginArgs.builder().user("u").build(),
                JsonParser.parseString("{z: null, y: [1, null]}"), new StringAsset("text"), door, Output.ofNullable(null))) {
                var args = new RuntimeArgs();
                args.extra = extra;
                expect(e.request(new Provider("ours", ProviderArgs.builder().extra(extra).build())).getObject(),
                    e.request(new ProviderResource("shed", "runtime", args, null)).getObject());
            }
        });
    }
}

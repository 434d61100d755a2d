import com.pulumi.shed.Config;
import com.pulumi.shed.Provider;
import com.pulumi.shed.ProviderArgs;
import com.pulumi.shed.enums.Grade;
import com.pulumi.shed.enums.Level;
import com.pulumi.shed.inputs.ProxyArgs;
import java.util.List;
import java.util.Map;
import java.util.Optional;

class Program extends Engine {
    public static void main(String[] arguments) {
        var set = Map.of("shed:zone", "", "shed:strict", "false", "shed:retries", "0", "shed:grade", "low", "shed:level", "1",
            "shed:proxy", "{\"host\": \"h\"}", "shed:tags", "[\"a\"]");
        run(set, Map.of(), e -> {
            var config = new Config();
            expect(List.of(config.zone().get(), config.strict().get(), config.retries().get()), List.of("", false, 0));
            expect(List.of(config.grade().get(), config.level().get(), config.tags().get()), List.of(Grade.Low, Level.One, List.of("a")));
            expect(config.proxy().get().host(), Optional.of("h"));
        });
        run(Map.of(), Map.of("SHED_TRIES", "x", "SHED_RETRIES", "5", "SHED_LEVEL", "0", "SHED_TOKEN", "t"), e -> {
            var config = new Config();
            expect(List.of(config.zone().get(), config.strict().get(), config.retries().get(), config.level().get()), List.of("north", true, 5, Level.Zero));
            expect(config.grade(), Optional.empty());

            var provider = new Provider("shed", ProviderArgs.builder().grade(Grade.High).proxy(ProxyArgs.builder().build()).tags("a").build());
            expect(e.request(provider).getType(), "pulumi:providers:shed");
            e.expectSent(provider, "{zone: north, strict: 'true', retries: '5.0', grade: high, level: '0.0',"
                + " proxy: '{\"port\":8080.0}', tags: '[\"a\"]', token: {secret: t}}");
        });
    }
}

import com.google.gson.JsonPrimitive;
import com.pulumi.core.Either;
import com.pulumi.core.Output;
import com.pulumi.shed.Box;
import com.pulumi.shed.BoxArgs;
import com.pulumi.shed.Config;
import com.pulumi.shed.Crate;
import com.pulumi.shed.Provider;
import com.pulumi.shed.ProviderArgs;
import com.pulumi.shed.enums.Grade;
import com.pulumi.shed.enums.Ratio;
import com.pulumi.shed.enums.Switch;
import com.pulumi.shed.inputs.HookArgs;
import com.pulumi.shed.inputs.ProxyArgs;
import java.util.List;
import java.util.Map;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            var builder = BoxArgs.builder().label("first");
            var first = builder.build();
            e.expectSent(new Box("second", builder.label("second").build()), "{label: second}");
            e.expectSent(new Box("first", first), "{label: first}");
            expectFailure(() -> HookArgs.builder().build(), "'load");

            var box = new Box("box", BoxArgs.builder().ratio(Ratio.Tiny).switch_(Switch.Off).hook(HookArgs.builder().load(1.0).build())
                .code(Output.ofNullable(null)).phrase("p").grade(Grade.Best).tags(List.of("a")).rows(List.of(1), List.of(2)).json(new JsonPrimitive(1)).build());
            e.expectSent(box, "{ratio: 1e-9, switch: false, hook: {kind: hook, load: 1}, phrase: {secret: p}, grade: high, tags: [a], rows: [[1], [2]], json: 1}");
            expect(List.of(value(box.ratio()).get(), value(box.grade()).get(), value(box.tags()).get()), List.of(Ratio.Tiny, "high", Either.ofRight(List.of("a"))));
            expect(isSecret(box.phrase()), true);
            e.expectSent(new Crate("crate"), "{grade: high, size: large, any: true, slots: 2}");

            var provider = new Provider("shed", ProviderArgs.builder().pin(7).ratio(0.5)
                .proxy(ProxyArgs.builder().hostname(Output.of("h")).port(80).grade(Grade.Best).build())
                .backup(ProxyArgs.builder().key("k").build())
                .build());
            e.expectSent(provider, "{pin: {secret: '7.0'}, ratio: '0.5', backup: {secret: '{\"key\":\"k\"}'},"
                + " proxy: {secret: '{\"grade\":\"high\",\"host-name\":\"h\",\"port\":80.0}'}}");
            e.expectSent(new Provider("open", ProviderArgs.builder().backup(ProxyArgs.builder().port(80).build()).build()), "{backup: '{\"port\":80.0}'}");
            expectFailure(() -> new Config().zone(), "'shed:zone'");
        });
        run(Map.of("shed:proxy", "{\"host-name\": \"h\", \"grade\": \"high\"}", "shed:size", "large", "shed:count", "many"),
            Map.of("SHED_GRADE", "low", "SHED_TAGS", "[\"a\"]"), e -> {
            var config = new Config();
            expect(List.of(config.proxy().get().hostname().get(), config.proxy().get().grade().get()), List.of("h", Grade.Best));
            expect(config.size().get(), Either.ofRight("large"));
            expectFailure(config::count, "'shed:count' is not a valid java.lang.Integer");
            e.expectSent(new Crate("crate"), "{grade: low, tags: [a], size: large, any: true, slots: 2}");
        });
    }
}

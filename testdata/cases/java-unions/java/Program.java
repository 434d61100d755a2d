import com.pulumi.core.Either;
import com.pulumi.shed.Config;
import com.pulumi.shed.Rack;
import com.pulumi.shed.ShedFunctions;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

class Program extends Engine {
    /** Spells which side each Either has. */
    static String sides(List<? extends Either<?, ?>> list) {
        return list.stream().map(either -> either == null ? "-" : either.isLeft() ? "L" : "R").collect(Collectors.joining());
    }

    public static void main(String[] arguments) {
        run(e -> {
            e.answer("shed:index:Rack", """
                {tool: {kind: hatchet, weight: 2.5, newer: true}, tools: [{kind: saw}, {kind: hush}, {kind: axe}, null], byName: {a: [{kind: axe}]},
                 bench: {'top-tool': {kind: axe}, spares: [{kind: axe}, {kind: saw}]}, note: {kind: saw}, wide: [{kind: axe}, a], named: {kind: Axe},
                 fixings: [{code: 2}, {code: 1}, {code: 3}], boxes: [{item: {code: 2}}, {item: {code: 1}}],
                 shapes: [{radius: 1}, {width: 1}, {length: 1}, {width: 1, grade: a}, {grade: 1}], sizes: [1, 1.5, 3e9], lists: [{radius: 2}],
                 anything: [1, null], chain: %s}""".formatted("{load: 1, next: ".repeat(40) + "{}" + "}".repeat(40)));
            var rack = new Rack("rack");
            expect(value(rack.tool()).get().right().weight().get(), 2.5);
            expect(sides(value(rack.byName()).get("a")), "R");
            expect(value(rack.bench()).toptool().get().right().kind(), "axe");
            expect(sides(value(rack.bench()).spares()), "RL");
            expect(value(rack.note()).get().right().kind(), "saw");
            expect(value(rack.wide()), List.of(Map.of("kind", "axe"), "a"));
            expect(value(rack.named()).get().isRight(), true);
            expect(sides(value(rack.boxes())), "RL");
            expect(sides(value(rack.shapes())), "RLRLR");
            expect(value(rack.sizes()), List.of(Either.ofLeft(1), Either.ofRight(1.5), Either.ofRight(3e9)));
            expect(value(rack.lists()).right().get(0).radius().get(), 2.0);
            expect(value(rack.anything()), Arrays.asList(1.0, null));
            expect(value(rack.chain()).right().next().get().right().load().get(), 1);
            expect(dependencies(rack.tool()), List.of("rack"));
            expect(e.warnings, List.of());

            expect(sides(value(rack.tools())), "L-R-");
            expect(sides(value(rack.fixings())), "RL-");
            e.expectWarning("Rack.tools holds a value that is no com.pulumi.core.Either");
            expect(e.warnings.toString().contains("hush"), false);

            e.answer("shed:index:Rack/pick", "{res: {kind: axe}}");
            expect(value(rack.pick()).right().kind(), "axe");
            e.answer("shed:index:getTool", "{tool: {kind: axe}}");
            expect(sides(List.of(value(ShedFunctions.getTool()).tool(), value(ShedFunctions.getToolPlain()).tool())), "RR");
            e.answer("shed:index:listTools", "{res: [{kind: axe}, {kind: saw}]}");
            expect(sides(value(ShedFunctions.listTools())) + sides(value(ShedFunctions.listToolsPlain())), "RLRL");

            e.answer("shed:index:Rack", "{tools: [{kind: '" + UNKNOWN + "'}]}");
            var pending = new Rack("pending");
            expect(isKnown(pending.tools()), false);
            expect(value(pending.tool()), Optional.empty());
        });
        run(Map.of("shed:tool", "{\"kind\": \"axe\"}", "shed:note", "{\"kind\": \"saw\"}", "shed:wide", "a#b",
            "shed:bench", "{\"spares\": [{\"kind\": \"axe\"}, {\"kind\": \"saw\"}], \"width\": \"wide\"}"), Map.of(), e -> {
            var config = new Config();
            expect(sides(List.of(config.tool().get(), config.note().get())) + sides(config.bench().get().spares()), "RRRL");
            expect(config.bench().get().width().get(), Either.ofRight("wide"));
            expect(config.wide().get(), "a#b");
        });
        run(Map.of("shed:tool", "{\"kind\": \"drill\"}", "shed:note", "[1]", "shed:bench", "{\"width\": 80}"), Map.of(), e -> {
            expectFailure(new Config()::tool, "'shed:tool' is not a valid");
            expect(new Config().note().get(), Either.ofLeft("[1]"));
            expect(new Config().bench().get().width().get(), Either.ofRight("80"));
        });
    }
}

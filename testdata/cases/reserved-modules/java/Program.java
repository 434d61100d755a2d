import com.pulumi.shed.Box;
import com.pulumi.shed.BoxArgs;
import com.pulumi.shed.Config;
import com.pulumi.shed.inputs.LidArgs;
import com.pulumi.shed.outputs.Lid;
import java.util.Map;
import java.util.Optional;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(Map.of("shed:zone", "north"), Map.of(), e -> {
            Map.of(
                "types", new com.pulumi.shed.types.Box("a"), "config", new com.pulumi.shed.config.Box("b"),
                "input", new com.pulumi.shed.input.Box("c"), "internal", new com.pulumi.shed.internal.Box("d"),
                "utilities", new com.pulumi.shed.utilities.Box("e"), "outputs", new com.pulumi.shed.outputs.Box("f"), "index", new Box("g")
            ).forEach((module, box) -> expect(e.request(box).getType(), "shed:" + module + ":Box"));
            expect(new Config().zone(), Optional.of("north"));
            Lid lid = value(new Box("box", BoxArgs.builder().lid(LidArgs.builder().label("a").build()).build()).lid()).get();
            expect(lid.label(), Optional.of("a"));
        });
    }
}

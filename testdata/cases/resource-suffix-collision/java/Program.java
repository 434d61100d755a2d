import com.pulumi.core.Output;
import com.pulumi.shed.Box;
import com.pulumi.shed.BoxArgs;
import com.pulumi.shed.BoxArgsResource;
import com.pulumi.shed.BoxArray;
import com.pulumi.shed.BoxMap;
import com.pulumi.shed.BoxState;
import java.util.Map;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            Map.of("Box", new Box("a"), "BoxMap", new BoxMap("b"), "BoxArray", new BoxArray("c"), "BoxState", new BoxState("d"), "BoxArgs", new BoxArgsResource("e"))
                .forEach((name, resource) -> expect(e.request(resource).getType(), "shed:index:" + name));
            e.expectSent(new Box("box", BoxArgs.builder().label("a").build()), "{label: a}");
            e.expectSent(Box.get("found", Output.of("id"), com.pulumi.shed.inputs.BoxState.builder().label("b").build(), null), "{label: b}");
        });
    }
}

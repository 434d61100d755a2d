import com.pulumi.shed.Box;
import com.pulumi.shed.BoxArgs;
import com.pulumi.shed.inputs.NodeArgs;
import java.util.Map;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            var node = NodeArgs.builder().build();
            var root = NodeArgs.builder().next(node).kids(node).byName(Map.of("a", node)).build();
            e.expectSent(new Box("box", BoxArgs.builder().root(root).build()),
                "{root: {weight: 1, next: {weight: 1}, kids: [{weight: 1}], byName: {a: {weight: 1}}}}");
        });
    }
}

import com.pulumi.core.Output;
import com.pulumi.shed.Box;
import com.pulumi.shed.BoxArgs;
import com.pulumi.shed.Config;
import com.pulumi.shed.inputs.BoxState;
import com.pulumi.shed.inputs.LockArgs;
import java.util.Map;
import java.util.Optional;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(Map.of("shed:masterCode", "m"), Map.of(), e -> {
            var lock = LockArgs.builder().owner("o").code("y").build();
            e.expectSent(new Box("box", BoxArgs.builder().code("x").lock(lock).build()), "{code: {secret: x}, lock: {owner: o, code: y}}");
            e.expectSent(Box.get("found", Output.of("id"), BoxState.builder().code("x").build(), null), "{code: x}");
            Optional<String> masterCode = new Config().masterCode();
            expect(masterCode, Optional.of("m"));
        });
    }
}

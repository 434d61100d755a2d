import com.pulumi.core.Output;
import com.pulumi.shed.Box;
import com.pulumi.shed.BoxArgs;
import com.pulumi.shed.inputs.BoxState;
import com.pulumi.shed.inputs.LidArgs;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            var all = Stream.of("get", "elementType", "constructor", "getProvider", "apply", "applyT", "items", "keys",
                "values")
                .map(name -> "'" + name + "': '" + name + "'").collect(Collectors.joining(", "));
            var lid = LidArgs.builder()
                .get("get").elementType("elementType").constructor("constructor").getProvider("getProvider").apply("apply").applyT("applyT")
                .items("items").keys("keys").values("values").build();
            var box = new Box("box", BoxArgs.builder()
                .get("get").elementType("elementType").constructor("constructor").getProvider("getProvider").apply("apply").applyT("applyT")
                .items("items").keys("keys").values("values").lid(lid).build());
            e.expectSent(box, "{" + all + ", lid: {" + all + "}}");
            expect(value(box.getProvider()), Optional.of("getProvider"));
            expect(value(box.lid()).get().values(), Optional.of("values"));

            var found = Box.get("found", Output.of("id"), BoxState.builder().get("a").build(), null);
            expect(value(found.get()), Optional.of("a"));
        });
    }
}

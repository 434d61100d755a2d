import com.pulumi.shed.Box;
import com.pulumi.shed.BoxArgs;
import com.pulumi.shed.inputs.LidArgs;
import java.util.Optional;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            var box = new Box("box", BoxArgs.builder()._rev("a").__kind("b").lid(LidArgs.builder()._rev("c").__kind("d").build()).build());
            e.expectSent(box, "{_rev: a, __kind: b, lid: {_rev: c, __kind: d}}");
            expect(value(box._rev()), Optional.of("a"));
            expect(value(box.lid()).get()._rev(), Optional.of("c"));
        });
    }
}

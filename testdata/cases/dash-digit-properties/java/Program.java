import com.pulumi.shed.Box;
import com.pulumi.shed.BoxArgs;
import com.pulumi.shed.ShedFunctions;
import com.pulumi.shed.inputs.GetBoxPlainArgs;
import com.pulumi.shed.inputs.LidArgs;
import java.util.Optional;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            var lid = LidArgs.builder().maxage("c")._3dMode("d").build();
            var box = new Box("box", BoxArgs.builder().maxage("a")._3dMode("b").lid(lid).build());
            e.expectSent(box, "{'max-age': a, '3dMode': b, lid: {'max-age': c, '3dMode': d}}");
            expect(value(box._3dMode()), Optional.of("b"));
            expect(value(box.lid()).get().maxage(), Optional.of("c"));
            e.expectSent(new Box("other", BoxArgs.builder().maxage("a").build()), "{'max-age': a}");

            var found = value(ShedFunctions.getBoxPlain(GetBoxPlainArgs.builder().maxage("a")._3dMode("b").build()));
            e.expectInvoked("shed:index:getBox", "{'max-age': a, '3dMode': b}");
            expect(found._3dMode(), Optional.of("b"));
        });
    }
}

import com.pulumi.shed.store.Box;
import com.pulumi.shed.store.BoxArgs;
import com.pulumi.shed.store.inputs.LidArgs;
import java.util.Optional;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            var box = new Box("box", BoxArgs.builder().lid(LidArgs.builder().label("a").build()).build());
            expect(e.request(box).getType(), "shed:store:Box");
            expect(value(box.lid()).get().label(), Optional.of("a"));
        });
    }
}

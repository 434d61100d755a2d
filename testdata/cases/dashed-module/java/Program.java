import com.pulumi.shed.Rack;
import com.pulumi.shed.RackArgs;
import com.pulumi.shed.coldstore.Box;
import com.pulumi.shed.coldstore.BoxArgs;
import com.pulumi.shed.coldstore.enums.Grade;
import com.pulumi.shed.coldstore.inputs.LidArgs;
import java.util.Optional;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            var lid = LidArgs.builder().label("a").build();
            var box = new Box("box", BoxArgs.builder().lid(lid).grade(Grade.Low).build());
            expect(e.request(box).getType(), "shed:cold-store:Box");
            e.expectSent(box, "{lid: {label: a}, grade: low}");
            com.pulumi.shed.coldstore.outputs.Lid read = value(new Rack("rack", RackArgs.builder().lid(lid).build()).lid()).get();
            expect(read.label(), Optional.of("a"));
        });
    }
}

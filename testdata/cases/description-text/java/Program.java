import com.pulumi.shed.Box;
import com.pulumi.shed.BoxArgs;
import com.pulumi.shed.Config;
import com.pulumi.shed.ShedFunctions;
import com.pulumi.shed.enums.Grade;
import com.pulumi.shed.inputs.GetBoxArgs;
import com.pulumi.shed.inputs.LidArgs;
import java.util.Optional;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            var box = new Box("box", BoxArgs.builder().label("a").lid(LidArgs.builder().label("b").build()).grade(Grade.High).build());
            e.expectSent(box, "{label: a, lid: {label: b}, grade: high}");
            expect(new Config().root(), Optional.empty());
            expect(value(ShedFunctions.getBox(GetBoxArgs.builder().label("c").build())).label(), Optional.of("c"));
        });
    }
}

import com.pulumi.shed.Box;
import com.pulumi.shed.BoxArgs;
import com.pulumi.shed.ShedFunctions;
import com.pulumi.shed.enums.Grade;
import com.pulumi.shed.inputs.GetBoxArgs;
import com.pulumi.shed.inputs.LidArgs;
import java.util.Optional;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            var box = new Box("box", BoxArgs.builder().label("a").lid(LidArgs.builder().label("b").build()).grade(Grade.Low).build());
            e.expectSent(box, "{label: a, lid: {label: b}, grade: low}");
            expect(Box.class.isAnnotationPresent(Deprecated.class), true);
            expect(Grade.class.getFields()[0].isAnnotationPresent(Deprecated.class), true);
            expect(Grade.class.getFields()[1].isAnnotationPresent(Deprecated.class), false);
            expect(value(ShedFunctions.getBox(GetBoxArgs.builder().label("c").build())).label(), Optional.of("c"));
        });
    }
}

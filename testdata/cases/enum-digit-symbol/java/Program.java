import com.pulumi.shed.Box;
import com.pulumi.shed.BoxArgs;
import com.pulumi.shed.enums.Size;
import com.pulumi.shed.enums.Step;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            expect(List.of(Size.values()), List.of(Size._2x, Size._10_5, Size.Asterisk, Size.None, Size.Class_));
            expect(Stream.of(Size.values()).map(Size::getValue).toList(), List.of("2x", "10.5", "*", "None", "class"));
            expect(Stream.of(Step.Minus1, Step.One, Step._20).map(Step::getValue).toList(), List.of(-1, 1, 20));
            var box = new Box("box", BoxArgs.builder().size(Size.Asterisk).step(Step.Minus1).build());
            e.expectSent(box, "{size: '*', step: -1}");
            expect(value(box.step()), Optional.of(Step.Minus1));
        });
    }
}

import com.pulumi.shed.Box;
import com.pulumi.shed.BoxArgs;
import java.util.List;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            var box = new Box("box", BoxArgs.builder().phrase("").pin(0).armed(false).build());
            e.expectSent(box, "{phrase: {secret: ''}, pin: {secret: 0}, armed: {secret: false}}");
            expect(List.copyOf(e.request(box).getAdditionalSecretOutputsList()), List.of("armed", "phrase", "pin"));
            e.expectSent(new Box("other", BoxArgs.builder().pin(1).build()), "{pin: {secret: 1}}");
        });
    }
}

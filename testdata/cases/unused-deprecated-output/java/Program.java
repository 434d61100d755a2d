import com.pulumi.shed.ShedFunctions;
import com.pulumi.shed.outputs.GetBoxResult;
import java.util.List;
import java.util.stream.Stream;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            e.answer("shed:index:getBox", "{label: a, oldLabel: b}");
            var found = value(ShedFunctions.getBox());
            expect(List.of(found.label().get(), found.oldLabel().get()), List.of("a", "b"));
            expect(Stream.of(GetBoxResult.class.getMethods()).filter(m -> m.isAnnotationPresent(Deprecated.class)).map(m -> m.getName()).toList(),
                List.of("oldLabel"));
        });
    }
}

import com.pulumi.shed.Box;
import com.pulumi.shed.BoxArgs;
import com.pulumi.shed.enums.Grade;
import com.pulumi.shed.inputs.LidArgs;
import java.util.List;
import java.util.Map;
import java.util.Optional;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            var lid = LidArgs.builder().label("x").build();
            var box = new Box("box", BoxArgs.builder()
                .a(Map.of("aB", List.of(lid)))
                .b(Map.of("aB", Grade.Low))
                .c(Map.of("aB", Map.of("cD", lid)))
                .d(List.of(List.of(List.of(lid))))
                .e(Map.of("aB", List.of(List.of(Grade.High))))
                .build());
            e.expectSent(box, "{a: {aB: [{label: x}]}, b: [{aB: low}], c: [{aB: {cD: {label: x}}}], d: [[[{label: x}]]], e: {aB: [[high]]}}");
            expect(value(box.c()).get().get(0).get("aB").get("cD").label(), Optional.of("x"));
            expect(value(box.e()).get(), Map.of("aB", List.of(List.of(Grade.High))));
        });
    }
}

import com.pulumi.shed.Box;
import com.pulumi.shed.BoxArgs;
import java.util.List;
import java.util.Map;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            var a = List.of(List.of(List.of(1.5)));
            var b = Map.of("k", Map.of("l", List.of("x")));
            var c = Map.of("k", Map.of("l", Map.<String, Object>of("m", true)));
            var box = new Box("box", BoxArgs.builder().a(a).b(b).c(c).build());
            e.expectSent(box, "{a: [[[1.5]]], b: {k: {l: [x]}}, c: {k: {l: {m: true}}}}");
            expect(List.of(value(box.a()).get(), value(box.b()).get(), value(box.c()).get()), List.of(a, b, c));
        });
    }
}

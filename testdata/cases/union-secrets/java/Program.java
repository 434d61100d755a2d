import com.pulumi.shed.Box;
import com.pulumi.shed.BoxArgs;
import com.pulumi.shed.inputs.OpenArgs;
import com.pulumi.shed.inputs.TokenArgs;
import java.util.List;
import java.util.Map;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            Map.of(
                TokenArgs.builder().authKind("token").keyText("k").hint("h").build(), "{authKind: token, keyText: {secret: k}, hint: h}",
                TokenArgs.builder().authKind("open").keyText("k").hint("h").build(), "{authKind: open, keyText: k, hint: {secret: h}}",
                TokenArgs.builder().authKind("other").keyText("k").hint("h").build(), "{authKind: other, keyText: {secret: k}, hint: {secret: h}}",
                TokenArgs.builder().keyText("k").hint("h").build(), "{keyText: {secret: k}, hint: {secret: h}}"
            ).forEach((auth, sent) -> e.expectSent(new Box("box", BoxArgs.builder().auth(auth).build()), "{auth: " + sent + "}"));

            var tokens = List.of(TokenArgs.builder().keyText("k").hint("h").build());
            e.expectSent(new Box("list", BoxArgs.builder().many(tokens).build()), "{many: [{keyText: {secret: k}, hint: h}]}");
            var opens = Map.of("a", OpenArgs.builder().keyText("k").hint("h").build());
            e.expectSent(new Box("map", BoxArgs.builder().many(opens).build()), "{many: {a: {keyText: k, hint: {secret: h}}}}");
        });
    }
}

import com.pulumi.core.Output;
import com.pulumi.shed.Box;
import com.pulumi.shed.BoxArgs;
import com.pulumi.shed.inputs.BoxState;
import com.pulumi.shed.inputs.KeypadArgs;
import com.pulumi.shed.inputs.LockArgs;
import com.pulumi.shed.inputs.SignArgs;
import java.util.List;
import java.util.Map;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            var lock = LockArgs.builder().owner("o").code("y").spare(Output.of(LockArgs.builder().code("z").build())).build();
            var marked = "{owner: o, code: {secret: y}, spare: {code: {secret: z}}}";
            var args = BoxArgs.builder().code("x").lock(Output.of(lock)).locks(lock).byName(Map.of("a", lock)).build();
            e.expectSent(new Box("box", args), "{code: {secret: x}, lock: " + marked + ", locks: [" + marked + "], byName: {a: " + marked + "}}");
            expect(value(args.lock().get()), lock);
            e.expectSent(Box.get("found", Output.of("id"), BoxState.builder().code("x").lock(lock).build(), null), "{code: {secret: x}, lock: " + marked + "}");

            Map.<Object, String>of(
                KeypadArgs.builder().text("t").build(), "{kind: keypad, text: {secret: t}}",
                SignArgs.builder().text("t").build(), "{kind: sign, text: t}",
                Map.of("kind", "keypad", "text", "t"), "{kind: keypad, text: {secret: t}}",
                "dog", "dog"
            ).forEach((guard, sent) -> e.expectSent(new Box("guarded", BoxArgs.builder().guard(guard).build()), "{guard: " + sent + "}"));

            var source = new Box("source", BoxArgs.builder().lock(lock).build());
            var dependent = new Box("dependent", BoxArgs.builder().lock(LockArgs.builder().code(source.id()).build()).build());
            expect(List.copyOf(e.request(dependent).getDependenciesList()), List.of(value(source.urn())));
        });
    }
}

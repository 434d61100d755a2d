import com.pulumi.shed.Box;
import com.pulumi.shed.BoxArgs;
import com.pulumi.shed.inputs.Step0Args;
import com.pulumi.shed.inputs.Step1Args;
import com.pulumi.shed.inputs.Step2Args;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            var root = Step0Args.builder().left(Step1Args.builder().right(Step2Args.builder().build()).build()).build();
            var box = new Box("box", BoxArgs.builder().root(root).build());
            e.expectSent(box, "{root: {left: {right: {}}}}");
            expect(value(box.root()).get().left().get().right().isPresent(), true);
        });
    }
}

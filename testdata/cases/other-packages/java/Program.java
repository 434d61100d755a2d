import com.pulumi.shed.Box;
import com.pulumi.shed.BoxArgs;
import java.util.Optional;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            var stack = new com.pulumi.barn.loft.Stack("stack");
            var box = new Box("box", BoxArgs.builder()
                .bale(com.pulumi.barn.loft.inputs.BaleArgs.builder().build())
                .crop(com.pulumi.barn.loft.enums.Crop.Hay)
                .stack(stack)
                .keeper(new com.pulumi.barn.Provider("keeper"))
                .build());
            e.expectSent(box, "{bale: {weight: 20}, crop: hay, stack: {ref: stack}, keeper: {ref: keeper}}");
            expect(value(box.bale()).get().weight(), Optional.of(20));
            expect(value(value(box.stack()).get().urn()), value(stack.urn()));
            expect(e.request(stack).getVersion(), "2.0.0");
        });
    }
}

import com.pulumi.core.Either;
import com.pulumi.shed.store.v1.Box;
import com.pulumi.shed.store.v1.BoxArgs;
import com.pulumi.shed.store.v1.Store_v1Functions;
import com.pulumi.shed.store.v1.inputs.BoxLidArgs;
import com.pulumi.shed.store.v1.inputs.GetBoxPlainArgs;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            var box = new Box("box", BoxArgs.builder().lid(BoxLidArgs.builder().label("a").build()).size(3).build());
            expect(e.request(box).getType(), "shed:store.v1/box:Box");
            e.expectSent(box, "{lid: {label: a}, size: 3}");
            expect(value(box.size()).get(), Either.ofRight(3));

            var filter = com.pulumi.shed.store.v1.inputs.GetBoxFilter.builder().text("b").build();
            expect(value(Store_v1Functions.getBoxPlain(GetBoxPlainArgs.builder().filter(filter).build())).filter().get().text(), "b");
        });
    }
}

import com.pulumi.asset.FileArchive;
import com.pulumi.asset.StringAsset;
import com.pulumi.shed.Rack;
import com.pulumi.shed.RackArgs;
import com.pulumi.shed.inputs.HookArgs;
import com.pulumi.shed.inputs.RackMeasureArgs;
import com.pulumi.shed.inputs.ShelfArgs;
import com.pulumi.shed.store.Box;
import com.pulumi.shed.store.BoxArgs;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            var box = new Box("box", BoxArgs.builder().kind("other").label("a").build());
            e.expectSent(box, "{kind: box, label: a}");
            expect(e.request(box).getAliases(0).getSpec().getType(), "shed:index:Crate");
            expect(List.copyOf(e.request(box).getReplaceOnChangesList()), List.of("label", "lids[*].size"));
            expect(e.request(box).getPluginDownloadURL(), "https://example.com/plugins");
            e.expectSent(new Box("bare"), "{kind: box}");
            expect(value(value(new Box("outer", BoxArgs.builder().inner(box).build()).inner()).get().label()), Optional.of("a"));

            var rack = new Rack("rack", RackArgs.builder().slots(2).names("x", "y").top(ShelfArgs.builder().build())
                .fitting(HookArgs.builder().load(1.5).build()).manual(new StringAsset("read me")).parts(new FileArchive("parts.zip")).box(box).build());
            expect(e.request(rack).getRemote(), true);
            e.expectSent(rack, "{slots: 2, names: [x, y], top: {kind: shelf, depth: 30}, fitting: {kind: hook, load: 1.5},"
                + " manual: {text: 'read me'}, parts: {path: 'parts.zip'}, box: {ref: box}}");

            e.answer("shed:index:Rack/measure", "{width: 1, height: 2}");
            expect(value(rack.measure(RackMeasureArgs.builder().unit("m").build())).height(), 2.0);
            e.expectCalled("shed:index:Rack/measure", "{__self__: {ref: rack}, unit: m}");
            e.answer("shed:index:Rack/count", "{total: 7}");
            expect(value(rack.count()).total(), 7);
            e.answer("shed:index:Rack/pick", "{res: {'4dabf18193072939515e22adb298388d': '5cf8f73096256a8f31e491e813e4eb8e', urn: '" + value(box.urn()) + "'}}");
            CompletableFuture<Box> picked = rack.pick();
            expect(value(value(picked).label()), Optional.of("a"));
        });

        // Nothing waits for a method without a result, but the stack does not end before it.
        var engine = new AtomicReference<Engine>();
        run(e -> {
            engine.set(e);
            new Rack("rack", RackArgs.builder().slots(1).build()).clear();
        });
        engine.get().expectCalled("shed:index:Rack/clear", "{__self__: {ref: rack}}");
    }
}

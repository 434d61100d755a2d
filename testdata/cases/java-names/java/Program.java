import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.farm.garden.Box;
import org.farm.garden.BoxArgs;
import org.farm.garden.Known;
import org.farm.garden.PackageConfig;
import org.farm.garden.Rack;
import org.farm.garden.ShedFunctions;
import org.farm.garden.inputs.BuilderArgs;
import org.farm.garden.inputs.GetBoxArgs;
import org.farm.garden.inputs.GetBoxTypeArgs;
import org.farm.garden.inputs.ListArgs;
import org.farm.garden.inputs.OptionalArgs;
import org.farm.garden.inputs.WaitArgs;
import org.farm.garden.outputs.BuilderType;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(Map.of("shed:max-age", "3", "shed:class", "c"), Map.of(), e -> {
            var args = BoxArgs.builder().java("j").org("o").Output("p").List("l").Empty("e").wait_("w").builder_("b").build("d").idFuture("f")
                .ab("1").aDashB("2").a_c("3").dotted("4")
                .nested(BuilderArgs.builder().label("n").build())
                .list(ListArgs.builder().label("i").build())
                .optional(OptionalArgs.builder().label("t").build())
                .build();
            var box = new Box("box", args);
            e.expectSent(box, "{java: j, org: o, Output: p, List: [l], Empty: e, wait: w, builder: b, build: d, idFuture: f,"
                + " ab: '1', 'a-b': '2', a_c: '3', 'a.c': '4', nested: {label: n}, list: [{label: i}], optional: {label: t}}");
            expect(value(box.idFuture_()), Optional.of("f"));
            expect(value(box.Output()), Optional.of("p"));
            BuilderType nested = value(box.nested()).get();
            expect(nested.label(), Optional.of("n"));

            Map.of(
                "index:String", new org.farm.garden.String("a"), "index:Config", new org.farm.garden.Config("b"),
                "index:Output", new org.farm.garden.Output("c"), "store/v1:Box", new org.farm.garden.store.v1.Box("d"),
                "coldStore:Box", new org.farm.garden.coldstore.Box("e"), "cold-store:Lid", new org.farm.garden.coldstore.Lid("f")
            ).forEach((token, resource) -> expect(e.request(resource).getType(), "shed:" + token));
            expect(List.of(new PackageConfig().maxAge().get(), new PackageConfig().class_().get()), List.of(3, "c"));

            var known = new Known("known");
            expect(List.of(value(known.id_()), value(known.urn_()).get()), List.of("known-id", value(known.urn())));
            e.answer("shed:index:Rack", "{id: mine}");
            expect(value(new Rack("rack").id_()), Optional.of("mine"));

            value(ShedFunctions.yield());
            e.expectInvoked("shed:index:yield", "{}");
            value(ShedFunctions.wait_(WaitArgs.builder().label("a").build()));
            e.expectInvoked("shed:index:wait", "{label: a}");
            value(ShedFunctions.class_Plain());
            e.expectInvoked("shed:index:class", "{}");
            value(ShedFunctions.getBox(GetBoxArgs.builder().like(GetBoxTypeArgs.builder().label("a").build()).build()));
            e.expectInvoked("shed:index:getBox", "{like: {label: a}}");
        });
    }
}

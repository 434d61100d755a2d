import com.pulumi.core.Output;
import com.pulumi.resources.CustomResourceOptions;
import com.pulumi.shed.Box;
import com.pulumi.shed.BoxArgs;
import com.pulumi.shed.Rack;
import com.pulumi.shed.ShedFunctions;
import com.pulumi.shed.inputs.GetOwnerArgs;
import com.pulumi.shed.inputs.GetOwnerPlainArgs;
import com.pulumi.shed.inputs.LockArgs;
import com.pulumi.shed.inputs.RackOpenArgs;
import java.util.List;
import java.util.Map;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            e.answer("shed:index:Rack", "{key: k, label: l}");
            var rack = new Rack("rack");
            expect(List.of(isSecret(rack.key()), isSecret(rack.label()), value(rack.key())), List.of(true, false, "k"));

            e.answer("shed:index:Box", "{issued: {pinCode: p}, label: l, rack: " + reference(rack) + "}");
            var box = new Box("box");
            var found = Box.get("found", Output.of("id"), CustomResourceOptions.builder().additionalSecretOutputs("rack").build());
            for (Box each : List.of(box, found)) {
                expect(List.of(isSecret(each.issued()), isSecret(each.label()), isSecret(each.spare())), List.of(true, false, false));
                expect(value(each.issued()).pinCode().get(), "p");
            }
            expect(dependencies(box.issued()), List.of("box"));
            expect(e.secretOutputs(box), List.of("issued", "spare"));
            expect(e.secretOutputs(found), List.of("issued", "rack", "spare"));
            expect(isSecret(value(box.rack()).get().key()), true);

            Output<String> spare = box.spare().applyValue(code -> code.orElse(null));
            e.expectSent(new Box("next", BoxArgs.builder().code(spare).lock(LockArgs.builder().pinCode(spare).build()).build()), "{lock: {}}");

            e.answer("shed:index:Box", "{issued: '" + UNKNOWN + "'}");
            var pending = new Box("pending").issued();
            expect(List.of(isKnown(pending), isSecret(pending), dependencies(pending)), List.of(false, true, List.of("pending")));

            e.answer("shed:index:Rack/open", "{lock: {pinCode: p}}");
            expect(isSecret(rack.open(RackOpenArgs.builder().word("w").build())), true);
            e.expectCalled("shed:index:Rack/open", "{__self__: {ref: rack}, word: {secret: w}}");
            e.answer("shed:index:Rack/peek", "{key: k}");
            expect(value(rack.peek()).key(), "k");
            expect(isSecret(Output.of(rack.peek()).asSecret()), true);

            e.answer("shed:index:getKey", "{key: k}");
            expect(List.of(isSecret(ShedFunctions.getKey()), value(ShedFunctions.getKeyPlain()).key()), List.of(true, "k"));
            e.answer("shed:index:getSite", "{site: s}");
            expect(isSecret(ShedFunctions.getSite()), false);
            e.answer("shed:index:getOwner", "{owner: o}");
            expect(isSecret(ShedFunctions.getOwner()), false);
            expect(isSecret(ShedFunctions.getOwner(GetOwnerArgs.builder().word("w").build())), true);
            e.expectInvoked("shed:index:getOwner", "{word: {secret: w}}");
            expect(value(ShedFunctions.getOwnerPlain(GetOwnerPlainArgs.builder().word("v").build())).owner(), "o");
            e.expectInvoked("shed:index:getOwner", "{word: {secret: v}}");
        });
        run(Map.of("shed:masterCode", "m"), Map.of(), e -> {
            var code = e.context.config("shed").getSecret("masterCode");
            expect(List.of(isSecret(code), value(code).get()), List.of(true, "m"));
        });
    }
}

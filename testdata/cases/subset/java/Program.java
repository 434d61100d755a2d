import com.pulumi.shed.Config;
import com.pulumi.shed.store.BoxArgsResource;
import com.pulumi.shed.store.BoxArgsResourceArgs;
import com.pulumi.shed.store.enums.Grade;
import com.pulumi.shed.store.inputs.LidArgs;
import java.util.List;
import java.util.Optional;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            var args = BoxArgsResourceArgs.builder().lid(LidArgs.builder().grade(Grade.Low).build()).build();
            e.expectSent(new BoxArgsResource("box", args), "{lid: {grade: low}}");
            expect(new Config().zone(), Optional.empty());
            for (var name : List.of("store/Box", "store/StoreFunctions", "store/inputs/HingeArgs", "yard/Gate", "yard/enums/Side")) {
                expect(Config.class.getResource(name + ".class"), null);
            }
        });
    }
}

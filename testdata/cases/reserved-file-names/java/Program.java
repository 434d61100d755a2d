import com.pulumi.shed.AuxResource;
import com.pulumi.shed.Box;
import com.pulumi.shed.BoxArgs;
import com.pulumi.shed.Doc;
import com.pulumi.shed.Index;
import com.pulumi.shed.Init;
import com.pulumi.shed.Outputs;
import com.pulumi.shed.PackageUtilities;
import com.pulumi.shed.Utilities;
import com.pulumi.shed.con_.AuxResourceArgs;
import com.pulumi.shed.con_.enums.Lpt1Enum;
import com.pulumi.shed.con_.inputs.PrnArgs;
import com.pulumi.shed.con_.outputs.PrnType;
import com.pulumi.shed.inputs.LidArgs;
import com.pulumi.shed.outputs.Lid;
import java.util.List;
import java.util.Optional;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            for (var resource : List.of(new Index("a"), new Utilities("b"), new Init("c"), new Doc("d"), new Outputs("e"))) {
                expect(e.request(resource).getType(), "shed:index:" + resource.getClass().getSimpleName());
                expect(e.request(resource).getVersion(), PackageUtilities.getVersion());
            }
            Lid lid = value(new Box("box", BoxArgs.builder().lid(LidArgs.builder().label("a").build()).build()).lid()).get();
            expect(lid.label(), Optional.of("a"));

            expect(e.request(new AuxResource("g")).getType(), "shed:index:Aux");
            var args = AuxResourceArgs.builder().prn(PrnArgs.builder().label("p").build()).port(Lpt1Enum.Wide).build();
            PrnType prn = value(new com.pulumi.shed.con_.AuxResource("h", args).prn()).get();
            expect(prn.label(), Optional.of("p"));
        });
    }
}

import com.pulumi.shed.ShedFunctions;
import com.pulumi.shed.outputs.GetBoxInvokeResult;
import com.pulumi.shed.outputs.GetBoxResult;
import java.util.Optional;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            value(ShedFunctions.getLid());
            e.expectInvoked("shed:index:getLid", "{}");
            value(ShedFunctions.getLidOutput());
            e.expectInvoked("shed:index:getLidOutput", "{}");
            value(ShedFunctions.getLidPlain());
            e.expectInvoked("shed:index:getLid", "{}");
            value(ShedFunctions.getLidOutputPlain());
            e.expectInvoked("shed:index:getLidOutput", "{}");

            e.answer("shed:index:getBox", "{hits: [{note: a}]}");
            GetBoxInvokeResult result = value(ShedFunctions.getBox());
            GetBoxResult hit = result.hits().get(0);
            expect(hit.note(), Optional.of("a"));
        });
    }
}

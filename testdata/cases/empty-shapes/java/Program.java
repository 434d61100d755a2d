import com.pulumi.shed.Bare;
import com.pulumi.shed.Box;
import com.pulumi.shed.BoxArgs;
import com.pulumi.shed.ShedFunctions;
import com.pulumi.shed.inputs.LidArgs;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            e.expectSent(new Bare("bare"), "{}");
            e.expectSent(new Box("box", BoxArgs.builder().lid(LidArgs.builder().build()).build()), "{lid: {}}");
            expect(value(ShedFunctions.pingPlain()), null);
            e.expectInvoked("shed:index:ping", "{}");
            value(ShedFunctions.getNothing());
            e.expectInvoked("shed:index:getNothing", "{}");
            expect(value(ShedFunctions.ping()), null);
        });
    }
}

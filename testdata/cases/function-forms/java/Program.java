import com.pulumi.core.Output;
import com.pulumi.deployment.InvokeOptions;
import com.pulumi.shed.ShedFunctions;
import com.pulumi.shed.inputs.Filter;
import com.pulumi.shed.inputs.FilterArgs;
import com.pulumi.shed.inputs.FindBoxArgs;
import com.pulumi.shed.inputs.FindBoxPlainArgs;
import com.pulumi.shed.inputs.GetLidArgs;
import com.pulumi.shed.inputs.JoinArgs;
import com.pulumi.shed.inputs.ResetPlainArgs;
import com.pulumi.shed.inputs.WatchArgs;
import com.pulumi.shed.outputs.Lid;
import java.util.List;
import java.util.Optional;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            e.answer("shed:index:join", "{result: 'a-b'}");
            expect(value(ShedFunctions.join("-", List.of("a", "b"), null)), "a-b");
            e.expectInvoked("shed:index:join", "{separator: '-', parts: [a, b]}");
            expect(value(ShedFunctions.joinPlain("-", List.of("a"), "!", new InvokeOptions(null, null, "9.0.0"))), "a-b");
            e.expectInvoked("shed:index:join", "{separator: '-', parts: [a], suffix: '!'}");
            expect(e.invoked.getVersion(), "9.0.0");
            expect(value(ShedFunctions.join(JoinArgs.builder().separator(Output.of("-")).parts("a", "b").build())), "a-b");
            expect(e.invoked.getVersion(), "1.0.0");

            e.answer("shed:index:listSizes", "{result: [1, 2]}");
            expect(value(ShedFunctions.listSizesPlain()), List.of(1, 2));
            Lid lid = value(ShedFunctions.getLid(GetLidArgs.builder().label("a").build()));
            expect(lid.label(), "a");
            expect(value(ShedFunctions.watch(WatchArgs.builder().label("b").build())).label(), Optional.of("b"));
            value(ShedFunctions.resetPlain(ResetPlainArgs.builder().hard(true).build()));
            e.expectInvoked("shed:index:reset", "{hard: true}");

            value(ShedFunctions.findBox(FindBoxArgs.builder().filter(FilterArgs.builder().build()).build()));
            e.expectInvoked("shed:index:findBox", "{zone: north, filter: {limit: 10}}");
            value(ShedFunctions.findBoxPlain(FindBoxPlainArgs.builder().filter(Filter.builder().build()).build()));
            e.expectInvoked("shed:index:findBox", "{zone: north, filter: {limit: 10}}");
            value(ShedFunctions.findBoxPlain());
            e.expectInvoked("shed:index:findBox", "{zone: north}");
        });
    }
}

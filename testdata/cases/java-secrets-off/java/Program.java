import com.pulumi.core.Output;
import com.pulumi.shed.Door;
import com.pulumi.shed.DoorArgs;
import com.pulumi.shed.Provider;
import com.pulumi.shed.ProviderArgs;
import com.pulumi.shed.ShedFunctions;
import com.pulumi.shed.inputs.DoorState;
import com.pulumi.shed.inputs.GetDoorArgs;
import com.pulumi.shed.inputs.LoginArgs;
import java.util.List;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            var login = LoginArgs.builder().word("w").build();
            var door = new Door("door", DoorArgs.builder().code("c").login(login).build());
            e.expectSent(door, "{code: {secret: c}, login: {word: w}}");
            expect(e.secretOutputs(door), List.of("code"));
            expect(isSecret(door.login()), false);
            e.expectSent(Door.get("found", Output.of("id"), DoorState.builder().code("c").build(), null), "{code: c}");
            expect(isSecret(ShedFunctions.getDoor(GetDoorArgs.builder().code("c").build())), false);
            e.expectInvoked("shed:index:getDoor", "{code: c}");

            e.expectSent(new Provider("open", ProviderArgs.builder().login(login).build()), "{login: '{\"word\":\"w\"}'}");
            e.expectSent(new Provider("closed", ProviderArgs.builder().login(LoginArgs.builder().word(Output.ofSecret("w")).build()).build()),
                "{login: {secret: '{\"word\":\"w\"}'}}");
        });
    }
}

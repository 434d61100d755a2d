import com.pulumi.shed.Release;
import com.pulumi.shed.ReleaseArgs;
import com.pulumi.shed.inputs.LidArgs;
import java.util.Optional;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            var release = new Release("release", ReleaseArgs.builder().lid(LidArgs.builder().width(1).build()).build());
            e.expectSent(release, "{lid: {width: 1}}");
            expect(value(release.note()), Optional.empty());
        });
    }
}

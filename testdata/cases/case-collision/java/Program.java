import com.pulumi.shed.Box;
import com.pulumi.shed.BoxArgs;
import com.pulumi.shed.inputs.LidArgs;
import java.util.Optional;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            var lid = LidArgs.builder().ipRange("a").ip_range("b").IpRange("c").build();
            var box = new Box("box", BoxArgs.builder().ipRange("a").ip_range("b").IpRange("c").lid(lid).build());
            e.expectSent(box, "{ipRange: a, ip_range: b, IpRange: c, lid: {ipRange: a, ip_range: b, IpRange: c}}");
            expect(value(box.IpRange()), Optional.of("c"));
            expect(value(box.lid()).get().ip_range(), Optional.of("b"));
        });
    }
}

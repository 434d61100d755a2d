import com.pulumi.shed.Box;
import com.pulumi.shed.BoxArgs;
import java.util.Map;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(Map.of(), Map.of("SHED_STRICT", "false", "SHED_RETRIES", "0", "SHED_RATIO", "0"), e -> {
            e.expectSent(new Box("box"), "{strict: false, retries: 0, ratio: 0, zone: north}");
            e.expectSent(new Box("given", BoxArgs.builder().strict(true).retries(9).build()), "{strict: true, retries: 9, ratio: 0, zone: north}");
        });
        var defaults = "{strict: true, retries: 3, ratio: 0.5, zone: north}";
        run(e -> e.expectSent(new Box("box", BoxArgs.builder().build()), defaults));
        run(Map.of(), Map.of("SHED_STRICT", "maybe", "SHED_RETRIES", "7.5x", "SHED_RATIO", "7d", "SHED_ZONE", "", "SHED_TAG", ""),
            e -> e.expectSent(new Box("box"), defaults));
    }
}

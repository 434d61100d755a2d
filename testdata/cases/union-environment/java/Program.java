import com.pulumi.shed.Box;
import java.util.Map;

class Program extends Engine {
    public static void main(String[] arguments) {
        // Pulumi's Java SDKs, unlike its others, read the variable as the union's first member.
        run(Map.of(), Map.of("SHED_SIZE", "5417"), e -> e.expectSent(new Box("box"), "{size: 5417}"));
        run(Map.of(), Map.of("SHED_SIZE", "large"), e -> e.expectSent(new Box("box"), "{size: large}"));
        run(e -> e.expectSent(new Box("box"), "{size: 1}"));
    }
}

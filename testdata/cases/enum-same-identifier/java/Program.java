import com.pulumi.shed.Box;
import com.pulumi.shed.BoxArgs;
import com.pulumi.shed.enums.Mode;
import java.util.List;
import java.util.stream.Stream;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            expect(Stream.of(Mode.Readonly, Mode.Read_only, Mode.ReadDotOnly, Mode.Fast, Mode.Fast_2).map(Mode::getValue).toList(),
                List.of("read-only", "read_only", "read.only", "fast", "Fast"));
            e.expectSent(new Box("box", BoxArgs.builder().mode(Mode.ReadDotOnly).build()), "{mode: 'read.only'}");
        });
    }
}

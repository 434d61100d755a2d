import com.pulumi.shed.Box;
import com.pulumi.shed.BoxArgs;
import com.pulumi.shed.enums.Sep;
import java.util.List;
import java.util.stream.Stream;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            expect(Stream.of(Sep.values()).map(Sep::getValue).toList(), List.of("a\"b", "a'b", "C:\\new", "a\nb", "5%d"));
            e.expectSent(new Box("box", BoxArgs.builder().sep(Sep.Path).build()), "{sep: 'C:\\\\new'}");
        });
    }
}

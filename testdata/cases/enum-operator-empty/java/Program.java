import com.pulumi.shed.Box;
import com.pulumi.shed.BoxArgs;
import com.pulumi.shed.enums.Op;
import java.util.Map;
import java.util.Optional;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            Map.of(Op.Less, "<", Op.Greater, ">", Op.LessEqual, "<=", Op.GreaterEqual, ">=", Op.Empty, "").forEach((op, text) -> {
                var box = new Box(op.name(), BoxArgs.builder().op(op).build());
                e.expectSent(box, "{op: '" + text + "'}");
                expect(value(box.op()), Optional.of(op));
            });
        });
    }
}

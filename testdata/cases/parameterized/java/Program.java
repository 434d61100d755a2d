import com.farm.shed.Box;
import com.farm.shed.ShedFunctions;
import java.util.Optional;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            var registered = "barn 2.0.0 as shed 1.0.0 shed";
            var box = new Box("box");
            expect(e.request(box).getPackageRef(), registered);
            value(ShedFunctions.getBox());
            expect(e.invoked.getPackageRef(), registered);
            value(ShedFunctions.getBoxPlain());
            expect(e.invoked.getPackageRef(), registered);

            // The runtime has no way to name the package in a call.
            e.answer("shed:index:Box/open", "{label: a}");
            expect(value(box.open()).label(), Optional.of("a"));
        });
    }
}

import com.pulumi.shed.Box;
import com.pulumi.shed.BoxArgs;
import com.pulumi.shed.Chart;
import com.pulumi.shed.enums.Grade;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            var chart = new Chart("chart");
            expect(e.request(chart).getVersion(), "1.0.0");
            e.expectSent(new Box("box", BoxArgs.builder().grade(Grade.Low).size("small").chart(chart).build()), "{grade: low, size: small, chart: {ref: chart}}");
        });
    }
}

import com.pulumi.shed.Box_linux;
import com.pulumi.shed.Box_test;
import com.pulumi.shed.Box_windows;
import com.pulumi.shed.ShedFunctions;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            expect(e.request(new Box_test("a")).getType(), "shed:index:Box_test");
            expect(e.request(new Box_windows("b")).getType(), "shed:index:Box_windows");
            expect(e.request(new Box_linux("c")).getType(), "shed:index:Box_linux");
            value(ShedFunctions.get_arm());
            e.expectInvoked("shed:index:get_arm", "{}");
            value(ShedFunctions.run_test());
            e.expectInvoked("shed:index:run_test", "{}");
        });
    }
}

import com.pulumi.shed.Box;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            e.expectSent(new Box("box"), "{tiny: 1e-9, fine: 0.123456789012, whole: 2, huge: 1e21, zero: 0, off: false, blank: ''}");
        });
    }
}

import com.pulumi.shed.Bin;
import com.pulumi.shed.BinArgs;
import com.pulumi.shed.Config;
import com.pulumi.shed.ShedFunctions;
import com.pulumi.shed.enums.Floor;
import com.pulumi.shed.enums.Size;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            e.answer("shed:index:Bin", "{size: huge, sizes: [huge, small], floors: {a: 2, b: 9}, lid: {rows: [[large, huge]]}, sizeOrLid: {rows: [], depth: 2}, floorOrName: [2, roof]}");
            var bin = new Bin("bin");
            e.expectSent(bin, "{size: small, floor: 7}");
            expect(value(bin.size()), Optional.empty());
            expect(value(bin.sizes()), Arrays.asList(null, Size.Small));
            expect(new TreeMap<>(value(bin.floors())).toString(), "{a=" + Floor.Attic + ", b=null}");
            expect(value(bin.lid()).rows(), List.of(Arrays.asList(Size.Large, null)));
            expect(value(bin.sizeOrLid()).get(), "{\"depth\":2,\"rows\":[]}");
            expect(value(bin.floorOrName()).get(), List.of(2.0, "roof"));
            e.expectWarning("Bin.sizes holds a value that is no com.pulumi.shed.enums.Size");
            expect(e.warnings.toString().contains("huge"), false);

            e.answer("shed:index:getSizes", "{sizes: [large, huge]}");
            expect(value(ShedFunctions.getSizesPlain()).sizes(), Arrays.asList(Size.Large, null));
        });
        run(Map.of(), Map.of("SHED_SIZE", "huge"), e -> {
            e.expectSent(new Bin("bin"), "{size: huge, floor: 7}");
            e.expectSent(new Bin("given", BinArgs.builder().size(Size.Large).floor(Floor.Attic).build()), "{size: large, floor: 2}");
            expectFailure(new Config()::size, "'shed:size' is not a valid");
        });
        run(Map.of(), Map.of("SHED_SIZE", "large"), e -> {
            e.expectSent(new Bin("bin"), "{size: large, floor: 7}");
            expect(new Config().size().get(), Size.Large);
            expect(new Config().sizeOrCount().get(), "3");
        });
    }
}

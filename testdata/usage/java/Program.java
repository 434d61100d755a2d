import static com.pulumi.shed.store.StoreFunctions.getBigBoxPlain;
import static com.pulumi.shed.store.enums.Size.Small;

import com.pulumi.shed.store.*;
import com.pulumi.shed.yard.*;

class Program {
    static void run() {
        new BigBox("box", BigBoxArgs.builder().size(Small.getValue()).build());
        new BigBoxArgsResource("odd");
        getBigBoxPlain();
        com.pulumi.shed.store.inputs.TagArgs.builder().text("a").build();
        new com.pulumi.barn.Loft("loft").stock().apply(stock -> stock.litres());
    }
}

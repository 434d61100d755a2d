import com.pulumi.shed.Box;
import com.pulumi.shed.BoxArgs;
import com.pulumi.shed.ShedFunctions;
import com.pulumi.shed.inputs.GetBoxArgs;
import com.pulumi.shed.inputs.LidArgs;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

class Program extends Engine {
    public static void main(String[] arguments) {
        run(e -> {
            var all = Stream.of("class", "from", "lambda", "async", "default", "delete", "function", "type",
                "func", "range", "str", "int", "list", "property", "builtins", "self")
                .map(name -> "'" + name + "': '" + name + "'").collect(Collectors.joining(", "));
            var lid = LidArgs.builder()
                .class_("class").from("from").lambda("lambda").async("async").default_("default").delete("delete")
                .function("function").type("type").func("func").range("range").str("str").int_("int")
                .list("list").property("property").builtins("builtins").self("self").build();
            var box = new Box("box", BoxArgs.builder()
                .class_("class").from("from").lambda("lambda").async("async").default_("default").delete("delete")
                .function("function").type("type").func("func").range("range").str("str").int_("int")
                .list("list").property("property").builtins("builtins").self("self").lid(lid).build());
            e.expectSent(box, "{" + all + ", lid: {" + all + "}}");
            expect(value(box.class_()), Optional.of("class"));
            expect(value(box.lid()).get().default_(), Optional.of("default"));

            var found = value(ShedFunctions.getBox(GetBoxArgs.builder()
                .class_("class").from("from").lambda("lambda").async("async").default_("default").delete("delete")
                .function("function").type("type").func("func").range("range").str("str").int_("int")
                .list("list").property("property").builtins("builtins").self("self").build()));
            e.expectInvoked("shed:index:getBox", "{" + all + "}");
            expect(Stream.of(found.str(), found.int_(), found.list(), found.self()).map(Optional::get).toList(), List.of("str", "int", "list", "self"));
        });
    }
}

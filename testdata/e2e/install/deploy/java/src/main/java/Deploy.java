import com.google.gson.Gson;
import com.pulumi.Context;
import com.pulumi.automation.LocalWorkspace;
import com.pulumi.automation.LocalWorkspaceOptions;
import com.pulumi.hayloft.Bale;
import com.pulumi.hayloft.BaleArgs;
import com.pulumi.shed.Box;
import com.pulumi.shed.BoxArgs;
import java.nio.file.Path;
import java.util.Locale;

/** Runs up on a stack with a resource of each package, and prints the counts of the changes. */
public final class Deploy {
    private static void program(Context context) {
        var box = new Box("box", BoxArgs.builder().label("nails").build());
        var bale = new Bale("bale", BaleArgs.builder().label(box.label().applyValue(label -> label.get())).build());
        context.export("label", bale.label());
    }

    /** Takes no arguments. */
    public static void main(String[] args) throws Exception {
        var options = LocalWorkspaceOptions.builder().workDir(Path.of(".")).build();
        try (var stack = LocalWorkspace.createOrSelectStack("e2e", "dev", Deploy::program, options)) {
            System.out.println(new Gson().toJson(stack.up().summary().resourceChanges()).toLowerCase(Locale.ROOT));
        }
        System.exit(0);
    }
}

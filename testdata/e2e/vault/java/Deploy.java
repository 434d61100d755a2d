import com.pulumi.Context;
import com.pulumi.automation.LocalWorkspace;
import com.pulumi.automation.LocalWorkspaceOptions;
import com.pulumi.automation.PreviewOptions;
import com.pulumi.automation.UpOptions;
import com.pulumi.core.Output;
import com.pulumi.resources.CustomResourceOptions;
import com.pulumi.vault.Provider;
import com.pulumi.vault.ProviderArgs;
import com.pulumi.vault.Room;
import com.pulumi.vault.RoomArgs;
import com.pulumi.vault.Safe;
import com.pulumi.vault.SafeArgs;
import com.pulumi.vault.VaultFunctions;
import com.pulumi.vault.inputs.LockArgs;
import com.pulumi.vault.inputs.RoomOpenArgs;
import com.pulumi.vault.inputs.SafeState;
import java.nio.file.Path;

/** Runs up or preview on a stack with a secret in each place, and prints what the engine shows. */
public final class Deploy {
    private static LockArgs lock(String place) {
        return LockArgs.builder().ownerName("ann").pinCode("hush-" + place).build();
    }

    private static void program(Context context) {
        var provider = new Provider("other", ProviderArgs.builder().proxy(lock("provider")).build());
        var safe = new Safe("safe", SafeArgs.builder().locks(lock("input")).build(), CustomResourceOptions.builder().provider(provider).build());
        var found = Safe.get("found", Output.of("id"), SafeState.builder().locks(lock("lookup")).build(), null);
        var room = new Room("room", RoomArgs.builder().lock(lock("component")).build());
        context.export("issued", safe.issued().applyValue(lock -> lock.pinCode()));
        context.export("found", found.issued().applyValue(lock -> lock.pinCode()));
        context.export("room", room.key());
        context.export("opened", room.open(RoomOpenArgs.builder().word("hush-argument").build()).applyValue(result -> result.key()));
        context.export("cut", VaultFunctions.getKey().applyValue(result -> result.key()));
    }

    /** The argument is the operation. */
    public static void main(String[] args) throws Exception {
        var options = LocalWorkspaceOptions.builder().workDir(Path.of(".")).build();
        try (var stack = LocalWorkspace.createOrSelectStack("e2e", "dev", Deploy::program, options)) {
            System.out.println(args[0].equals("preview")
                ? stack.preview(PreviewOptions.builder().diff(true).build()).standardOutput()
                : stack.up(UpOptions.builder().diff(true).build()).standardOutput());
        }
        System.exit(0);
    }
}

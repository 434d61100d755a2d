package sdk.internal;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.pulumi.deployment.Deployment;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/**
 * Registers a parameterized package. Its parameter can run to megabytes, which is too much for a class
 * to hold, and too much to hand to the runtime for every resource. Only the SDK's own classes use it.
 */
public final class Registration {
    /** The deployment that the package was last registered in, and the engine's handle for it there. */
    private static Deployment deployment;
    private static CompletableFuture<String> handle;

    private Registration() {}

    /** Calls register with the parameter in a plugin.json, unless that has been done in the running deployment. */
    public static synchronized CompletableFuture<String> once(String pluginResource, Function<String, CompletableFuture<String>> register) {
        if (deployment != Deployment.getInstance()) {
            handle = register.apply(readParameter(pluginResource));
            deployment = Deployment.getInstance();
        }
        return handle;
    }

    private static String readParameter(String pluginResource) {
        try (InputStream resource = Registration.class.getResourceAsStream(pluginResource)) {
            if (resource == null) {
                throw new IOException(pluginResource + " of the SDK's folder src/main/resources is not on the class path");
            }
            JsonObject plugin = JsonParser.parseReader(new InputStreamReader(resource, StandardCharsets.UTF_8)).getAsJsonObject();
            return plugin.getAsJsonObject(plugin.has("parameterization") ? "parameterization" : "extensionParameterization").get("value").getAsString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

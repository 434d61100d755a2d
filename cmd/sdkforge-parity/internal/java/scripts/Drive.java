package parity;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.pulumi.Pulumi;
import java.io.IOException;
import java.lang.reflect.Field;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** Takes the steps of a scenario with an SDK. The Go package "step" describes them. */
public final class Drive {
    private Drive() {}

    public static void main(String[] args) throws Exception {
        Jobs.serve(args[0], Drive::drive);
    }

    /**
     * Loads an SDK with a copy of Pulumi's runtime and of {@link Program}, since the runtime looks for
     * resources only among the classes that were loaded with it. gRPC and the other libraries are shared.
     */
    private static final class Sandbox extends URLClassLoader {
        Sandbox(Path classes) throws IOException {
            super(new URL[] {classes.toUri().toURL(), home(Pulumi.class), home(Drive.class)}, Drive.class.getClassLoader());
        }

        private static URL home(Class<?> type) {
            return type.getProtectionDomain().getCodeSource().getLocation();
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!name.startsWith("com.pulumi.") && !name.startsWith("parity.")) {
                return super.loadClass(name, resolve);
            }
            synchronized (getClassLoadingLock(name)) {
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : findClass(name);
            }
        }
    }

    @SuppressWarnings("unchecked")
    private static Object drive(JsonObject job, Path classes) throws Exception {
        JsonArray steps = job.getAsJsonArray("steps");
        List<Object> results = new ArrayList<>();
        BiFunction<Integer, JsonObject, Object> program = null;
        for (int i = 0; i < steps.size(); i++) {
            JsonObject step = steps.get(i).getAsJsonObject();
            // Pulumi's Config class keeps the configuration that it first saw.
            if (program == null || step.get("action").getAsString().equals("config")) {
                program = (BiFunction<Integer, JsonObject, Object>) new Sandbox(classes).loadClass("parity.Program")
                    .getConstructor(JsonObject.class).newInstance(job);
            }
            Map<String, String> environment = environment();
            JsonObject variables = step.getAsJsonObject("environment");
            variables.entrySet().forEach(variable -> environment.put(variable.getKey(), variable.getValue().getAsString()));
            results.add(program.apply(i, step));
            variables.keySet().forEach(environment::remove);
        }
        return Map.of("results", results);
    }

    /** Returns the map behind System.getenv, for which Java has no setter. */
    @SuppressWarnings("unchecked")
    private static Map<String, String> environment() throws ReflectiveOperationException {
        Field map = System.getenv().getClass().getDeclaredField("m");
        map.setAccessible(true);
        return (Map<String, String>) map.get(System.getenv());
    }
}

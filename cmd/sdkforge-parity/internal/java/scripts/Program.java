package parity;

import com.google.gson.JsonObject;
import com.google.protobuf.Struct;
import com.google.protobuf.Value;
import com.pulumi.core.Alias;
import com.pulumi.core.Output;
import com.pulumi.deployment.InvokeOptions;
import com.pulumi.deployment.InvokeOutputOptions;
import com.pulumi.deployment.internal.GrpcMonitor;
import com.pulumi.deployment.internal.Monitor;
import com.pulumi.resources.ComponentResourceOptions;
import com.pulumi.resources.CustomResourceOptions;
import com.pulumi.resources.InvokeArgs;
import com.pulumi.resources.Resource;
import com.pulumi.test.PulumiTest;
import com.pulumi.test.TestOptions;
import com.pulumi.test.TestResult;
import com.pulumi.test.internal.PulumiTestInternal;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.logging.Level;
import pulumirpc.Resource.ResourceInvokeRequest;

/** Runs each step in a stack of its own, so that one failure does not cause the next. */
public final class Program implements BiFunction<Integer, JsonObject, Object> {
    static final int PATIENCE_SECONDS = 120;
    private static final String VERSION = "9.8.7";

    private final Monitor engine;
    private final String root;
    private final Inputs inputs;

    public Program(JsonObject job) throws IOException {
        engine = new GrpcMonitor(job.get("engine").getAsString());
        root = job.get("root").getAsString();
        inputs = new Inputs(Path.of(job.get("classes").getAsString()));
    }

    @Override
    public Object apply(Integer index, JsonObject step) {
        Map<String, String> config = new HashMap<>();
        step.getAsJsonObject("config").entrySet().forEach(entry -> config.put(entry.getKey(), entry.getValue().getAsString()));
        boolean preview = step.get("preview").getAsBoolean();
        CompletableFuture<Object> taken = new CompletableFuture<>();
        try {
            CompletableFuture<TestResult> stack = PulumiTestInternal.builder()
                .options(TestOptions.builder().preview(preview).build())
                .config(config)
                .standardLogger(PulumiTestInternal.logger(Level.OFF))
                .monitorDecorator(mocks -> new Forwarder(engine))
                .build()
                .runTestAsync(context -> {
                    try {
                        begin(index);
                        Object value = take(step);
                        // As an Output, a future keeps the stack alive until it has its value.
                        taken.complete(value instanceof CompletableFuture<?> future ? Output.of(future) : value);
                    } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
                        taken.completeExceptionally(e);
                    }
                });
            // A constructor that throws half way leaves the stack waiting for outputs that never come.
            boolean threw = taken.handle((value, error) -> error != null).get(PATIENCE_SECONDS, TimeUnit.SECONDS);
            TestResult result = (threw ? stack.completeOnTimeout(null, 1, TimeUnit.SECONDS) : stack).get(PATIENCE_SECONDS, TimeUnit.SECONDS);
            Object value = taken.get();
            if (!result.exceptions().isEmpty()) {
                throw result.exceptions().get(0);
            }
            boolean isResource = List.of("create", "get").contains(step.get("action").getAsString());
            return Collections.singletonMap("output", preview ? null : Outputs.read(value, isResource));
        } catch (Exception e) {
            return Map.of("error", summary(e));
        } finally {
            PulumiTest.cleanup();
        }
    }

    private static String summary(Throwable error) {
        while (error.getCause() != null) {
            error = error.getCause();
        }
        return error.getClass().getSimpleName() + ": " + String.valueOf(error.getMessage()).lines().findFirst().orElse("");
    }

    private void begin(int index) {
        Struct args = Struct.newBuilder().putFields("step", Value.newBuilder().setNumberValue(index).build()).build();
        engine.invokeAsync(ResourceInvokeRequest.newBuilder().setTok("sdkforge:parity:begin").setArgs(args).build()).join();
    }

    /** Does what a step says, and returns what the SDK does. */
    private Object take(JsonObject step) throws ReflectiveOperationException {
        String folder = step.get("folder").getAsString();
        String pkg = folder.equals(".") ? root : root + "." + folder.replace('/', '.');
        String name = step.get("name").getAsString();
        inputs.preferOutputs = step.get("form").getAsString().equals("outputs");
        return switch (step.get("action").getAsString()) {
            case "create" -> create(Class.forName(pkg + "." + name), step);
            case "get" -> get(Class.forName(pkg + "." + name), step);
            case "invoke" -> invoke(pkg, step, InvokeOptions.class, new InvokeOptions(null, null, VERSION));
            case "invokeOutput" -> invoke(pkg, step, InvokeOutputOptions.class, new InvokeOutputOptions(null, null, VERSION, null));
            case "call" -> call(step);
            case "config" -> config(Class.forName(pkg + ".Config"));
            default -> throw new IllegalArgumentException("Java has no action " + step.get("action"));
        };
    }

    static Constructor<?> fullConstructor(Class<?> resource) {
        return Arrays.stream(resource.getConstructors()).filter(c -> c.getParameterCount() == 3).findFirst().orElseThrow();
    }

    private Object create(Class<?> resource, JsonObject step) throws ReflectiveOperationException {
        Constructor<?> constructor = fullConstructor(resource);
        Class<?>[] types = constructor.getParameterTypes();
        Object args = inputs.object(types[1], step.getAsJsonArray("args"));
        return step.get("options").getAsBoolean()
            ? constructor.newInstance("subject", args, options(types[2]))
            : resource.getConstructor(types[0], types[1]).newInstance("subject", args);
    }

    private Object get(Class<?> resource, JsonObject step) throws ReflectiveOperationException {
        Method get = Arrays.stream(resource.getMethods())
            .filter(m -> m.getName().equals("get") && m.getParameterCount() >= 3).findFirst().orElseThrow();
        Object options = step.get("options").getAsBoolean() ? options(CustomResourceOptions.class) : null;
        if (get.getParameterCount() == 3) {
            return get.invoke(null, "subject", Output.of("id"), options);
        }
        Object state = step.getAsJsonArray("args").isEmpty() ? null : inputs.object(get.getParameterTypes()[2], step.getAsJsonArray("args"));
        return get.invoke(null, "subject", Output.of("id"), state, options);
    }

    private Object call(JsonObject step) throws ReflectiveOperationException {
        boolean preferOutputs = inputs.preferOutputs;
        Resource receiver = (Resource) take(step.getAsJsonObject("receiver"));
        inputs.preferOutputs = preferOutputs;
        Method method = Arrays.stream(receiver.getClass().getMethods())
            .filter(m -> m.getName().equals(step.get("name").getAsString())).max(Comparator.comparing(Method::getParameterCount)).orElseThrow();
        return method.getParameterCount() == 0
            ? method.invoke(receiver)
            : method.invoke(receiver, inputs.object(method.getParameterTypes()[0], step.getAsJsonArray("args")));
    }

    private static Object options(Class<?> type) {
        Alias alias = Alias.builder().name("given").build();
        return type == ComponentResourceOptions.class
            ? ComponentResourceOptions.builder().version(VERSION).protect(true).aliases(alias).replaceOnChanges("given").build()
            : CustomResourceOptions.builder().version(VERSION).protect(true).aliases(alias).replaceOnChanges("given")
                .additionalSecretOutputs("given").build();
    }

    private Object invoke(String pkg, JsonObject step, Class<?> optionsType, Object options) throws ReflectiveOperationException {
        String name = step.get("name").getAsString();
        for (Class<?> home : inputs.find(each -> each.startsWith(pkg + ".") && each.endsWith("Functions") && each.lastIndexOf('.') == pkg.length())) {
            for (Method method : home.getMethods()) {
                Class<?>[] types = method.getParameterTypes();
                if (method.getName().equals(name) && types.length == 1 && takesArgs(name, types[0])) {
                    Object args = types[0] == InvokeArgs.class ? InvokeArgs.Empty : inputs.object(types[0], step.getAsJsonArray("args"));
                    return step.get("options").getAsBoolean()
                        ? home.getMethod(name, types[0], optionsType).invoke(null, args, options)
                        : method.invoke(null, args);
                }
            }
        }
        throw new NoSuchMethodException(pkg + "." + name);
    }

    /** Tells a function's own arguments from an object that it takes by position. */
    private static boolean takesArgs(String function, Class<?> type) {
        return type == InvokeArgs.class || InvokeArgs.class.isAssignableFrom(type) && type.getSimpleName().equalsIgnoreCase(function + "Args");
    }

    private static Object config(Class<?> type) throws ReflectiveOperationException {
        Map<String, Object> values = new TreeMap<>();
        for (Method getter : Outputs.getters(type)) {
            try {
                values.put(getter.getName(), getter.invoke(type.getConstructor().newInstance()));
            } catch (InvocationTargetException e) {
                values.put(getter.getName(), "(fails)");
            }
        }
        return values;
    }
}

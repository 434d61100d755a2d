import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import com.google.protobuf.Struct;
import com.google.protobuf.Value;
import com.pulumi.Context;
import com.pulumi.core.Output;
import com.pulumi.core.internal.Constants;
import com.pulumi.core.internal.Internal;
import com.pulumi.resources.Resource;
import com.pulumi.serialization.internal.Serializer;
import com.pulumi.test.EmptyMocks;
import com.pulumi.test.PulumiTest;
import com.pulumi.test.internal.MockMonitor;
import com.pulumi.test.internal.PulumiTestInternal;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import pulumirpc.Provider.CallResponse;
import pulumirpc.Resource.ReadResourceRequest;
import pulumirpc.Resource.ReadResourceResponse;
import pulumirpc.Resource.RegisterPackageRequest;
import pulumirpc.Resource.RegisterPackageResponse;
import pulumirpc.Resource.RegisterResourceRequest;
import pulumirpc.Resource.RegisterResourceResponse;
import pulumirpc.Resource.ResourceCallRequest;
import pulumirpc.Resource.ResourceInvokeRequest;
import pulumirpc.Resource.ResourceInvokeResponse;

/**
 * The runtime's mocks, made to keep the requests that they get and to answer each with its own inputs.
 * A program extends this class for its static methods, which cannot be imported from a class without a package.
 *
 * <p>Values are compared as JSON, in which keys need no quotes and strings may have single ones.
 * A secret is written {secret: VALUE}, a resource {ref: NAME}, and an asset or an archive as its one field.
 */
public class Engine {
    /** Stands in an answer for a value that is not known yet. */
    public static final String UNKNOWN = Constants.UnknownValue;

    /** What the SDK and the runtime have told the engine to warn of. */
    public final List<String> warnings = new CopyOnWriteArrayList<>();
    public volatile Context context;
    private final Map<Resource, Object> requests = new ConcurrentHashMap<>();
    private final Map<String, Struct> answers = new ConcurrentHashMap<>();
    private final Map<String, Struct> states = new ConcurrentHashMap<>();
    /** The last request of a function or a method. */
    public volatile ResourceInvokeRequest invoked;
    public volatile ResourceCallRequest called;

    /** Runs a program in a stack. */
    public static void run(Consumer<Engine> program) {
        run(Map.of(), Map.of(), program);
    }

    /** Runs a program in a stack that has some configuration and some environment variables. */
    public static void run(Map<String, String> config, Map<String, String> variables, Consumer<Engine> program) {
        Engine engine = new Engine();
        CompletableFuture<Void> ended = new CompletableFuture<>();
        environment().putAll(variables);
        try {
            var result = PulumiTestInternal.builder().config(config).standardLogger(engine.logger())
                .monitorDecorator(unused -> engine.new Monitor()).build()
                .runTestAsync(context -> {
                    try {
                        engine.context = context;
                        program.accept(engine);
                        ended.complete(null);
                    } catch (RuntimeException | Error e) {
                        ended.completeExceptionally(e);
                    }
                });
            value(ended);
            value(result).throwOnError();
        } finally {
            PulumiTest.cleanup();
            variables.keySet().forEach(environment()::remove);
        }
    }

    private Logger logger() {
        Logger logger = Logger.getAnonymousLogger();
        logger.setLevel(Level.WARNING);
        logger.setFilter(record -> {
            warnings.add(record.getMessage());
            return false;
        });
        return logger;
    }

    /** Returns the map behind System.getenv, for which Java has no setter. */
    @SuppressWarnings("unchecked")
    private static Map<String, String> environment() {
        try {
            Field map = System.getenv().getClass().getDeclaredField("m");
            map.setAccessible(true);
            return (Map<String, String>) map.get(System.getenv());
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }

    /** Sets what the resources, the function or the method of a token get back instead of their inputs. */
    @SuppressWarnings("unchecked")
    public void answer(String token, String json) {
        answers.put(token, Serializer.createStruct(new Gson().fromJson(json, Map.class)));
    }

    public static <T> T value(CompletableFuture<T> future) {
        return future.orTimeout(2, TimeUnit.MINUTES).join();
    }

    public static <T> T value(Output<T> output) {
        return value(Internal.of(output).getValueNullable());
    }

    public static boolean isSecret(Output<?> output) {
        return value(Internal.of(output).isSecret());
    }

    public static boolean isKnown(Output<?> output) {
        return value(Internal.of(output).isKnown());
    }

    /** Returns the names of the resources that an Output depends on. */
    public static List<String> dependencies(Output<?> output) {
        Set<Resource> resources = value(Internal.of(output).getResources());
        return resources.stream().map(Resource::pulumiResourceName).sorted().toList();
    }

    /** Spells a resource for an answer. */
    public static String reference(Resource resource) {
        return new Gson().toJson(Map.of(Constants.SpecialSigKey, Constants.SpecialResourceSig, "urn", value(resource.urn())));
    }

    public static void expect(Object got, Object want) {
        if (!Objects.equals(got, want)) {
            throw new AssertionError("got " + got + ", want " + want);
        }
    }

    /** Checks that something throws, with a message that holds some text. */
    public static void expectFailure(Runnable action, String text) {
        try {
            action.run();
        } catch (RuntimeException e) {
            expect(e.toString().contains(text) ? text : e, text);
            return;
        }
        throw new AssertionError("no failure with " + text);
    }

    public RegisterResourceRequest request(Resource resource) {
        value(resource.urn());
        return (RegisterResourceRequest) requests.get(resource);
    }

    public void expectWarning(String text) {
        expect(warnings.stream().anyMatch(warning -> warning.contains(text)) ? text : warnings, text);
    }

    /** Returns the outputs that the engine was told to keep secret when a resource was created or looked up. */
    public List<String> secretOutputs(Resource resource) {
        value(resource.urn());
        Object request = requests.get(resource);
        return (request instanceof ReadResourceRequest read
            ? read.getAdditionalSecretOutputsList()
            : ((RegisterResourceRequest) request).getAdditionalSecretOutputsList()).stream().sorted().toList();
    }

    /** Checks the inputs that a resource was created with, or the state that it was looked up with. */
    public void expectSent(Resource resource, String json) {
        value(resource.urn());
        Object request = requests.get(resource);
        expectJson(request instanceof ReadResourceRequest read ? read.getProperties() : ((RegisterResourceRequest) request).getObject(), json);
    }

    /** Checks the last call of a function. */
    public void expectInvoked(String token, String json) {
        expect(invoked.getTok(), token);
        expectJson(invoked.getArgs(), json);
    }

    /** Checks the last call of a method. */
    public void expectCalled(String token, String json) {
        expect(called.getTok(), token);
        expectJson(called.getArgs(), json);
    }

    private static void expectJson(Struct got, String want) {
        expect(toJson(Value.newBuilder().setStructValue(got).build()), JsonParser.parseString(want));
    }

    private static JsonElement toJson(Value value) {
        switch (value.getKindCase()) {
            case BOOL_VALUE:
                return new JsonPrimitive(value.getBoolValue());
            case NUMBER_VALUE:
                return new JsonPrimitive(value.getNumberValue());
            case STRING_VALUE:
                return new JsonPrimitive(value.getStringValue());
            case LIST_VALUE:
                JsonArray items = new JsonArray();
                value.getListValue().getValuesList().forEach(item -> items.add(toJson(item)));
                return items;
            case STRUCT_VALUE:
                JsonObject fields = new JsonObject();
                value.getStructValue().getFieldsMap().forEach((name, field) -> fields.add(name, toJson(field)));
                JsonElement signature = fields.remove(Constants.SpecialSigKey);
                JsonObject special = new JsonObject();
                if (signature != null && signature.getAsString().equals(Constants.SpecialSecretSig)) {
                    special.add("secret", fields.get("value"));
                } else if (signature != null && signature.getAsString().equals(Constants.SpecialResourceSig)) {
                    special.addProperty("ref", fields.get("urn").getAsString().replaceAll(".*::", ""));
                }
                return special.size() > 0 ? special : fields;
            default:
                return JsonNull.INSTANCE;
        }
    }

    private final class Monitor extends MockMonitor {
        Monitor() {
            super(new EmptyMocks(), PulumiTestInternal.mockLog());
        }

        private String create(Resource resource, Object request, String type, String name, Struct inputs) {
            String urn = "urn:pulumi:stack::project::" + type + "::" + name;
            requests.put(resource, request);
            states.put(urn, answers.getOrDefault(type, inputs));
            return urn;
        }

        @Override
        public CompletableFuture<RegisterResourceResponse> registerResourceAsync(Resource resource, RegisterResourceRequest request) {
            String urn = create(resource, request, request.getType(), request.getName(), request.getObject());
            return CompletableFuture.completedFuture(RegisterResourceResponse.newBuilder()
                .setUrn(urn).setId(request.getCustom() ? request.getName() + "-id" : "").setObject(states.get(urn)).build());
        }

        @Override
        public CompletableFuture<ReadResourceResponse> readResourceAsync(Resource resource, ReadResourceRequest request) {
            String urn = create(resource, request, request.getType(), request.getName(), request.getProperties());
            return CompletableFuture.completedFuture(ReadResourceResponse.newBuilder().setUrn(urn).setProperties(states.get(urn)).build());
        }

        @Override
        public CompletableFuture<ResourceInvokeResponse> invokeAsync(ResourceInvokeRequest request) {
            Struct answer = answers.getOrDefault(request.getTok(), request.getArgs());
            if (request.getTok().equals("pulumi:pulumi:getResource")) {
                String urn = request.getArgs().getFieldsOrThrow("urn").getStringValue();
                answer = Serializer.createStruct(Map.of("urn", urn, "id", urn.replaceAll(".*::", "") + "-id")).toBuilder()
                    .putFields("state", Value.newBuilder().setStructValue(states.get(urn)).build()).build();
            } else {
                invoked = request;
            }
            return CompletableFuture.completedFuture(ResourceInvokeResponse.newBuilder().setReturn(answer).build());
        }

        @Override
        public CompletableFuture<CallResponse> callAsync(ResourceCallRequest request) {
            called = request;
            return CompletableFuture.completedFuture(CallResponse.newBuilder().setReturn(answers.getOrDefault(request.getTok(), Struct.getDefaultInstance())).build());
        }

        /** Spells the request out as the reference, so that it shows in each request that uses the package. */
        @Override
        public CompletableFuture<RegisterPackageResponse> registerPackageAsync(RegisterPackageRequest request) {
            var own = request.hasExtension() ? request.getExtension() : request.getParameterization();
            String ref = String.join(" ", List.of(request.getName(), request.getVersion(), request.hasExtension() ? "extended by" : "as",
                own.getName(), own.getVersion(), own.getValue().toStringUtf8()));
            return CompletableFuture.completedFuture(RegisterPackageResponse.newBuilder().setRef(ref).build());
        }
    }
}

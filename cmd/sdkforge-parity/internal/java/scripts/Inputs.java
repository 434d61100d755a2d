package parity;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.pulumi.asset.AssetOrArchive;
import com.pulumi.asset.RemoteArchive;
import com.pulumi.asset.StringAsset;
import com.pulumi.core.Either;
import com.pulumi.core.Output;
import com.pulumi.core.internal.Internal;
import com.pulumi.resources.ComponentResourceOptions;
import com.pulumi.resources.CustomResource;
import com.pulumi.resources.CustomResourceOptions;
import com.pulumi.resources.InputArgs;
import com.pulumi.resources.InvokeArgs;
import com.pulumi.resources.Resource;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Turns a step's values into the inputs that an SDK's builders take. */
final class Inputs {
    private static final String SOURCE = "sdkforge:index:Source";

    /** Says to call the setters that take Outputs. */
    boolean preferOutputs;
    private final List<String> classNames;

    Inputs(Path classes) throws IOException {
        classNames = Jobs.files(classes, ".class").stream().map(file -> Jobs.className(classes, file)).toList();
    }

    /** A value that is not of the type that was tried, such as the first side of an Either. */
    private static final class Mismatch extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Mismatch(JsonObject value, Type type) {
            super("a " + value.get("kind").getAsString() + " is no " + type.getTypeName());
        }
    }

    /** Loads the SDK's classes whose names pass a test. */
    List<Class<?>> find(Predicate<String> test) throws ClassNotFoundException {
        List<Class<?>> found = new ArrayList<>();
        for (String name : classNames) {
            if (test.test(name)) {
                found.add(Class.forName(name));
            }
        }
        return found;
    }

    private static Class<?> raw(Type type) {
        return (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
    }

    private static Type parameter(Type type, int index) {
        return type instanceof ParameterizedType generic ? generic.getActualTypeArguments()[index] : Object.class;
    }

    /** Builds an object of inputs. The fields have the names of its setters. */
    Object object(Class<?> type, JsonArray fields) throws ReflectiveOperationException {
        Object builder = type.getMethod("builder").invoke(null);
        for (JsonElement field : fields) {
            String name = field.getAsJsonObject().get("name").getAsString();
            if (field.getAsJsonObject().get("value") instanceof JsonObject value) {
                Type declared = type.getMethod(name).getGenericReturnType();
                set(builder, name, raw(declared) == Optional.class ? parameter(declared, 0) : declared, value);
            }
        }
        return builder.getClass().getMethod("build").invoke(builder);
    }

    private void set(Object builder, String name, Type declared, JsonObject value) throws ReflectiveOperationException {
        Type type = raw(declared) == Output.class && !preferOutputs && value.get("wrap").getAsString().isEmpty() ? parameter(declared, 0) : declared;
        Object built = build(type, value);
        Class<?> setter = raw(type);
        if (setter == List.class) {
            Object[] items = (Object[]) Array.newInstance(raw(parameter(type, 0)), 0);
            setter = items.getClass();
            built = ((List<?>) built).toArray(items);
        } else if (built instanceof Either<?, ?> either && raw(parameter(type, 0)) != raw(parameter(type, 1))) {
            setter = raw(parameter(type, either.isLeft() ? 0 : 1));
            built = either.isLeft() ? either.left() : either.right();
        }
        builder.getClass().getMethod(name, setter).invoke(builder, new Object[] {built});
    }

    private Object build(Type type, JsonObject value) throws ReflectiveOperationException {
        Class<?> target = raw(type);
        if (target == Output.class) {
            return wrap(build(parameter(type, 0), value), value.get("wrap").getAsString());
        } else if (target == JsonElement.class) {
            return new Gson().toJsonTree(build(Object.class, value));
        } else if (target == Either.class) {
            try {
                return Either.ofLeft(build(parameter(type, 0), value));
            } catch (Mismatch notTheLeftSide) {
                return Either.ofRight(build(parameter(type, 1), value));
            }
        }
        Object built = switch (value.get("kind").getAsString()) {
            case "list" -> target.isAssignableFrom(List.class) ? list(parameter(type, 0), value.getAsJsonArray("fields")) : null;
            case "map" -> target.isAssignableFrom(Map.class) ? map(parameter(type, 1), value.getAsJsonArray("fields")) : null;
            case "object" -> named(target, value);
            case "asset" -> new StringAsset(value.get("scalar").getAsString());
            case "archive" -> new RemoteArchive(value.get("scalar").getAsString());
            case "resource" -> resource(target, value.get("type").getAsString());
            default -> scalar(target, value.getAsJsonPrimitive("scalar"));
        };
        if (!target.isInstance(built)) {
            throw new Mismatch(value, type);
        }
        return built;
    }

    private static Output<Object> wrap(Object bare, String wrap) {
        Output<Object> output = switch (wrap) {
            case "derived" -> new CustomResource(SOURCE, "helper", null, null).urn().applyValue(urn -> bare);
            case "unknown" -> new CustomResource(SOURCE, "pending", null, null).id().applyValue(id -> bare);
            case "secret" -> Output.ofSecret(bare);
            default -> Output.of(bare);
        };
        // The runtime collects an input's dependencies in a set that breaks, now and then, if two threads add to it at once.
        Internal.of(output).getDataAsync().join();
        return output;
    }

    private List<Object> list(Type itemType, JsonArray fields) throws ReflectiveOperationException {
        List<Object> items = new ArrayList<>();
        for (JsonElement field : fields) {
            items.add(build(itemType, field.getAsJsonObject().getAsJsonObject("value")));
        }
        return items;
    }

    private Map<String, Object> map(Type valueType, JsonArray fields) throws ReflectiveOperationException {
        Map<String, Object> entries = new TreeMap<>();
        for (JsonElement field : fields) {
            entries.put(field.getAsJsonObject().get("name").getAsString(), build(valueType, field.getAsJsonObject().getAsJsonObject("value")));
        }
        return entries;
    }

    /** Builds an object of a type of the schema. Where Java only says Object, the class is found by the type's name. */
    private Object named(Class<?> target, JsonObject value) throws ReflectiveOperationException {
        String stem = letters(value.get("type").getAsString());
        Predicate<String> isNamed = name -> List.of(stem, stem + "args").contains(letters(name.substring(name.lastIndexOf('.') + 1)));
        List<Class<?>> candidates = target == Object.class ? find(name -> name.contains(".inputs.") && isNamed.test(name)) : new ArrayList<>(List.of(target));
        // The class for a function's direct form takes no Outputs, so it comes last.
        candidates.sort(Comparator.comparing(InvokeArgs.class::isAssignableFrom));
        for (Class<?> candidate : candidates) {
            if (InputArgs.class.isAssignableFrom(candidate) && isNamed.test(candidate.getName())) {
                try {
                    return object(candidate, value.getAsJsonArray("fields"));
                } catch (NoSuchMethodException ofAnotherModule) {
                    if (candidates.size() == 1) {
                        throw ofAnotherModule;
                    }
                }
            }
        }
        return null;
    }

    private static String letters(String name) {
        return name.replaceAll("[^\\p{L}\\d]", "").toLowerCase(Locale.ROOT);
    }

    /** Makes a resource that the engine is said to have already, so that it needs no inputs. */
    private static Object resource(Class<?> target, String token) throws ReflectiveOperationException {
        if (target == Object.class || Modifier.isAbstract(target.getModifiers()) && target != AssetOrArchive.class) {
            return new CustomResource(token, "helper", null, null);
        } else if (!Resource.class.isAssignableFrom(target)) {
            return null;
        }
        String urn = "urn:pulumi:stack::project::" + token + "::helper";
        Constructor<?> constructor = Program.fullConstructor(target);
        return constructor.newInstance("helper", null, constructor.getParameterTypes()[2] == ComponentResourceOptions.class
            ? ComponentResourceOptions.builder().urn(urn).build()
            : CustomResourceOptions.builder().urn(urn).build());
    }

    private static Object scalar(Class<?> target, JsonPrimitive json) throws ReflectiveOperationException {
        Object value = json.isBoolean() ? (Object) json.getAsBoolean() : json.isString() ? json.getAsString() : (Object) json.getAsDouble();
        if (target.isEnum()) {
            for (Object constant : target.getEnumConstants()) {
                Object own = target.getMethod("getValue").invoke(constant);
                if (value.equals(own instanceof Number number ? (Object) number.doubleValue() : own)) {
                    return constant;
                }
            }
        }
        return target == Integer.class && value instanceof Double number && number == number.intValue() ? (Object) number.intValue() : value;
    }
}

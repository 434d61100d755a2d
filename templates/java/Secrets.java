package sdk.internal;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.pulumi.core.Either;
import com.pulumi.core.Output;
import com.pulumi.core.annotations.Import;
import com.pulumi.resources.InputArgs;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import javax.annotation.Nullable;

/** Makes secrets of the inputs that the schema calls secret. Only the SDK's own classes use it. */
public final class Secrets {
    private static final Gson GSON = new Gson();

    private Secrets() {}

    /** Returns an input as a secret. One that is absent, or that turns out to be null, stays absent. */
    public static @Nullable <T> Output<T> mark(@Nullable Output<T> input) {
        return input == null ? null : input.apply(value -> value == null ? Output.ofNullable(null) : Output.ofSecret(value));
    }

    /** Does as {@link #mark} for an input that need not be an Output. */
    public static @Nullable Output<Object> markPlain(@Nullable Object input) {
        return input == null ? null : mark(Output.of(input).apply(Secrets::open));
    }

    /**
     * Returns an input as JSON text, which is a secret if any part of the input is. The runtime's
     * own encoding would put a secret's value into text that is no secret.
     */
    public static @Nullable Output<String> json(@Nullable Object input) {
        return input == null ? null : resolve(input).applyValue(value -> value == null ? null : GSON.toJson(value));
    }

    /** Takes the Outputs, Eithers and Optionals from around a value. */
    static Output<Object> open(@Nullable Object value) {
        if (value instanceof Output) {
            return ((Output<?>) value).apply(Secrets::open);
        } else if (value instanceof Either) {
            Either<?, ?> either = (Either<?, ?>) value;
            return open(either.isLeft() ? either.left() : either.right());
        } else if (value instanceof Optional) {
            return open(((Optional<?>) value).orElse(null));
        }
        return Output.ofNullable(value);
    }

    /** Waits for every part of a value, and gives it as lists, maps and primitives. */
    static Output<Object> resolve(@Nullable Object input) {
        return open(input).apply(value -> {
            if (value instanceof List) {
                return resolveAll((List<?>) value).applyValue(items -> items);
            } else if (value instanceof Map || value instanceof InputArgs) {
                Map<String, Object> entries = entries(value);
                return resolveAll(entries.values()).applyValue(values -> {
                    Map<String, Object> resolved = new TreeMap<>();
                    for (String key : entries.keySet()) {
                        resolved.put(key, values.get(resolved.size()));
                    }
                    return resolved;
                });
            } else if (value instanceof Enum) {
                return resolve(Settings.valueOf(value));
            } else if (value instanceof JsonElement) {
                return resolve(GSON.fromJson((JsonElement) value, Object.class));
            } else if (value instanceof Number) {
                return Output.of(((Number) value).doubleValue()); // The runtime writes 1 as 1.0 too.
            } else if (value == null || value instanceof String || value instanceof Boolean) {
                return Output.ofNullable(value);
            }
            throw new IllegalArgumentException("a secret input of a provider cannot hold a " + value.getClass().getName());
        });
    }

    private static Output<List<Object>> resolveAll(Iterable<?> values) {
        List<Output<Object>> outputs = new ArrayList<>();
        for (Object value : values) {
            outputs.add(resolve(value));
        }
        return Output.all(outputs);
    }

    /** Copies a map, or the properties of an object of arguments under their names on the wire. */
    static Map<String, Object> entries(Object value) {
        Map<String, Object> entries = new TreeMap<>();
        if (value instanceof Map) {
            ((Map<?, ?>) value).forEach((key, entry) -> entries.put(String.valueOf(key), entry));
            return entries;
        }
        for (Field field : value.getClass().getDeclaredFields()) {
            Import property = field.getAnnotation(Import.class);
            if (property != null) {
                field.setAccessible(true);
                try {
                    entries.put(property.name().isBlank() ? field.getName() : property.name(), field.get(value));
                } catch (IllegalAccessException e) {
                    throw new IllegalStateException(e);
                }
            }
        }
        return entries;
    }
}

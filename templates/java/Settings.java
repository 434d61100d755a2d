package sdk.internal;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import com.pulumi.Config;
import com.pulumi.core.Either;
import com.pulumi.core.Output;
import com.pulumi.core.TypeShape;
import com.pulumi.exceptions.RunException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.annotation.Nullable;

/** Reads typed values from a stack's configuration and from the environment. Only the SDK's own classes use it. */
public final class Settings {
    private static final Pattern DECIMAL = Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?");

    private static final Gson GSON = new GsonBuilder()
        .registerTypeHierarchyAdapter(Enum.class, (JsonDeserializer<Object>) (json, type, context) -> readEnum(json, (Class<?>) type))
        .registerTypeAdapter(Either.class, (JsonDeserializer<Object>) (json, type, context) -> readEither(json, type))
        .create();

    private Settings() {}

    /** Returns the first of the variables that holds a value of the type, or else the fallback. */
    public static @Nullable <T> T fromEnvironment(TypeShape<T> type, @Nullable T fallback, String... variables) {
        for (String variable : variables) {
            String text = System.getenv(variable);
            T value = text == null || text.isBlank() ? null : parse(text.trim(), type);
            if (value != null) {
                return value;
            }
        }
        return fallback;
    }

    /** Returns a configuration value. If the stack has none, it does as {@link #fromEnvironment}. */
    @SuppressWarnings("deprecation") // The runtime has no other way to the configuration without a Context.
    public static <T> Optional<T> fromConfig(String bag, String key, TypeShape<T> type, @Nullable T fallback, String... variables) {
        Optional<String> text = Config.of(bag).get(key);
        if (text.isEmpty()) {
            return Optional.ofNullable(fromEnvironment(type, fallback, variables));
        }
        T value = parse(text.get(), type);
        if (value == null && !text.get().isBlank() && !text.get().equals("null")) {
            // The message leaves the text out, since it may be a secret.
            throw new RunException("Configuration '" + bag + ":" + key + "' is not a valid " + type.asString());
        }
        return Optional.ofNullable(value);
    }

    /** Does as {@link #fromConfig}, and fails if there is no value. */
    public static <T> T requireConfig(String bag, String key, TypeShape<T> type, @Nullable T fallback, String... variables) {
        return fromConfig(bag, key, type, fallback, variables).orElseThrow(() -> variables.length == 0
            ? new Config.ConfigMissingException(bag + ":" + key)
            : new Config.ConfigMissingException(bag + ":" + key, List.of(variables)));
    }

    /** Returns an Output of the value, or null if there is no value. */
    public static @Nullable <T> Output<T> output(@Nullable T value) {
        return value == null ? null : Output.of(value);
    }

    /** Returns null for text that is no value of the type. Strings stand as they are, and the rest is JSON. */
    private static @Nullable <T> T parse(String text, TypeShape<T> type) {
        Class<T> target = type.getType();
        try {
            if (target == String.class) {
                return target.cast(text);
            } else if (target == Boolean.class) {
                return target.cast(parseBoolean(text));
            } else if (target == Integer.class) {
                return target.cast(Integer.valueOf(text));
            } else if (target == Double.class) {
                return target.cast(DECIMAL.matcher(text).matches() ? Double.valueOf(text) : null);
            } else if (target == Either.class) {
                return target.cast(parseEither(text, type));
            } else if (target.isEnum()) {
                return target.cast(readEnum(new JsonPrimitive(text), target));
            }
            return GSON.fromJson(text, type.toGSON().getType());
        } catch (JsonParseException | NumberFormatException notOfTheType) {
            return target == Object.class ? target.cast(text) : null;
        }
    }

    private static @Nullable Boolean parseBoolean(String text) {
        switch (text.toLowerCase(Locale.ROOT)) {
            case "1": case "t": case "true":
                return true;
            case "0": case "f": case "false":
                return false;
            default:
                return null;
        }
    }

    private static @Nullable Either<Object, Object> parseEither(String text, TypeShape<?> type) {
        Object left = parse(text, type.getParameter(0).orElseThrow());
        if (left != null) {
            return Either.ofLeft(left);
        }
        Object right = parse(text, type.getParameter(1).orElseThrow());
        return right == null ? null : Either.ofRight(right);
    }

    private static Either<Object, Object> readEither(JsonElement json, Type type) {
        Type[] sides = ((ParameterizedType) type).getActualTypeArguments();
        try {
            return Either.ofLeft(GSON.<Object>fromJson(json, sides[0]));
        } catch (JsonParseException notTheLeftSide) {
            return Either.ofRight(GSON.<Object>fromJson(json, sides[1]));
        }
    }

    /** Finds an enum's constant by its value in the schema, or else by its name in Java. */
    private static Object readEnum(JsonElement json, Class<?> type) {
        String text = json.isJsonPrimitive() ? json.getAsString() : "";
        Object named = null;
        for (Object constant : type.getEnumConstants()) {
            Object value = valueOf(constant);
            if (value instanceof Number
                ? DECIMAL.matcher(text).matches() && ((Number) value).doubleValue() == Double.parseDouble(text)
                : value.equals(text)) {
                return constant;
            }
            if (((Enum<?>) constant).name().equals(text)) {
                named = constant;
            }
        }
        if (named == null) {
            throw new JsonParseException("not a value of " + type.getName());
        }
        return named;
    }

    /** Returns the value of a constant of a generated enum. */
    static Object valueOf(Object constant) {
        try {
            return constant.getClass().getMethod("getValue").invoke(constant);
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(constant.getClass().getName() + " is not an enum of a Pulumi SDK", e);
        }
    }
}

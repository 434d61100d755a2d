package sdk.internal;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.pulumi.Config;
import com.pulumi.core.Either;
import com.pulumi.core.Output;
import com.pulumi.core.TypeShape;
import com.pulumi.exceptions.RunException;
import java.io.IOException;
import java.io.StringReader;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.Nullable;

/** Reads typed values from a stack's configuration and from the environment. Only the SDK's own classes use it. */
public final class Settings {
    private static final Pattern DECIMAL = Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?");

    private final Unions unions;
    private final Gson gson = new GsonBuilder()
        .registerTypeHierarchyAdapter(Enum.class, (JsonDeserializer<Object>) (json, type, context) -> readEnum(json, (Class<?>) type))
        .registerTypeAdapter(Boolean.class, (JsonDeserializer<Object>) (json, type, context) -> readBoolean(json))
        .registerTypeAdapter(Either.class, (JsonDeserializer<Object>) (json, type, context) -> readEither(json, type))
        .create();

    private Settings(Unions.Tag... tags) {
        this.unions = new Unions(tags);
    }

    /** Returns the first of the variables that holds a value of the type, or else the fallback. */
    public static @Nullable <T> T fromEnvironment(TypeShape<T> type, @Nullable T fallback, String... variables) {
        for (String text : textsOf(variables)) {
            T value = new Settings().parse(text, type);
            if (value != null) {
                return value;
            }
        }
        return fallback;
    }

    /**
     * Returns the default of an input if its enum has no constant for it, as a value of the enum's primitive type.
     * It returns null if one of the variables comes first with a value that the enum has.
     */
    public static @Nullable Object unlisted(TypeShape<?> type, TypeShape<?> primitive, @Nullable Object fallback, String... variables) {
        for (String text : textsOf(variables)) {
            if (new Settings().parse(text, type) != null) {
                return null;
            }
            Object value = new Settings().parse(text, primitive);
            if (value != null) {
                return value;
            }
        }
        return fallback;
    }

    private static List<String> textsOf(String... variables) {
        return Stream.of(variables).map(System::getenv).filter(text -> text != null && !text.isBlank()).map(String::trim).collect(Collectors.toList());
    }

    /** Returns a configuration value. If the stack has none, it does as {@link #fromEnvironment}. */
    @SuppressWarnings("deprecation") // The runtime has no other way to the configuration without a Context.
    public static <T> Optional<T> fromConfig(
        String bag, String key, TypeShape<T> type, @Nullable T fallback, List<String> variables, Unions.Tag... tags) {
        String[] names = variables.toArray(String[]::new);
        // A variable with a value that the enum lacks is refused, since the default would stand in for what the user asked for.
        Optional<String> text = Config.of(bag).get(key).or(() -> textsOf(names).stream().filter(unused -> type.getType().isEnum()).findFirst());
        if (text.isEmpty()) {
            return Optional.ofNullable(fromEnvironment(type, fallback, names));
        }
        T value = new Settings(tags).parseConfig(text.get(), type);
        if (value == null && !text.get().isBlank() && !text.get().equals("null")) {
            // The message leaves the text out, since it may be a secret.
            throw new RunException("Configuration '" + bag + ":" + key + "' is not a valid " + type.asString());
        }
        return Optional.ofNullable(value);
    }

    /** Does as {@link #fromConfig}, and fails if there is no value. */
    public static <T> T requireConfig(String bag, String key, TypeShape<T> type, @Nullable T fallback, List<String> variables, Unions.Tag... tags) {
        return fromConfig(bag, key, type, fallback, variables, tags).orElseThrow(() -> variables.isEmpty()
            ? new Config.ConfigMissingException(bag + ":" + key)
            : new Config.ConfigMissingException(bag + ":" + key, variables));
    }

    /** Returns an Output of the value, or null if there is no value. */
    public static @Nullable <T> Output<T> output(@Nullable T value) {
        return value == null ? null : Output.of(value);
    }

    /** Does as {@link #parse}, but gives the JSON of a list or an object to an Either's String only if its other side has no use for it. */
    private @Nullable <T> T parseConfig(String text, TypeShape<T> type) {
        JsonElement json = type.getType() == Either.class ? strictJson(text) : null;
        if (json == null || !json.isJsonObject() && !json.isJsonArray()) {
            return parse(text, type);
        }
        try {
            return gson.fromJson(json, type.toGSON().getType());
        } catch (JsonParseException | NumberFormatException neitherSide) {
            boolean takesText = type.getParameter(0).orElseThrow().getType() == String.class || type.getParameter(1).orElseThrow().getType() == String.class;
            return takesText ? parse(text, type) : null;
        }
    }

    /** Returns null for text that is no JSON. Gson would take "a#b" for the string "a" and a comment. */
    private @Nullable JsonElement strictJson(String text) {
        try {
            JsonReader reader = new JsonReader(new StringReader(text));
            JsonElement json = gson.getAdapter(JsonElement.class).read(reader);
            return reader.peek() == JsonToken.END_DOCUMENT ? json : null;
        } catch (IOException notJson) {
            return null;
        }
    }

    /** Returns null for text that is no value of the type. Strings stand as they are, and the rest is JSON. */
    private @Nullable <T> T parse(String text, TypeShape<T> type) {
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
            } else if (target == Object.class && !text.isBlank() && strictJson(text) == null) {
                return target.cast(text);
            } else if (target == JsonElement.class && !text.isBlank() && strictJson(text) == null) {
                return target.cast(new JsonPrimitive(text));
            }
            return gson.fromJson(text, type.toGSON().getType());
        } catch (JsonParseException | NumberFormatException notOfTheType) {
            return null;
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

    private static Boolean readBoolean(JsonElement json) {
        Boolean value = json.isJsonPrimitive() ? parseBoolean(json.getAsString()) : null;
        if (value == null) {
            throw new JsonParseException("not a boolean");
        }
        return value;
    }

    private @Nullable Either<Object, Object> parseEither(String text, TypeShape<?> type) {
        Object left = parse(text, type.getParameter(0).orElseThrow());
        if (left != null) {
            return Either.ofLeft(left);
        }
        Object right = parse(text, type.getParameter(1).orElseThrow());
        return right == null ? null : Either.ofRight(right);
    }

    private Either<Object, Object> readEither(JsonElement json, Type type) {
        int side = unions.side(gson.fromJson(json, Object.class), type);
        if (side != Unions.NEITHER) {
            Object member = gson.fromJson(json, Shapes.parameter(type, side));
            return side == 0 ? Either.ofLeft(member) : Either.ofRight(member);
        }
        // "pulumi config set --path" guesses the type of a scalar, so 80 may be meant as a string.
        Either<Object, Object> guessed = json.isJsonPrimitive() ? parseEither(json.getAsString(), Shapes.shapeOf(type)) : null;
        if (guessed == null) {
            throw new JsonParseException("not a value of " + type.getTypeName());
        }
        return guessed;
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

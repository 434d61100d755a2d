package sdk.internal;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.reflect.TypeToken;
import com.pulumi.core.Output;
import com.pulumi.core.annotations.Import;
import com.pulumi.core.internal.Internal;
import com.pulumi.resources.InputArgs;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.annotation.Nullable;

/** Makes secrets of the secret properties of the objects inside an input. Only the SDK's own classes use it. */
public final class NestedSecrets {
    /** By a type's token and a property's name, the ways to the secrets in it. A property without ways is a secret itself. */
    private static final Map<String, Map<String, Way[]>> TYPES = new Gson().fromJson(
        String.join(""/* the table */),
        new TypeToken<Map<String, Map<String, Way[]>>>() {}.getType());

    private NestedSecrets() {}

    /** Leads from a value to the objects of one type inside it. */
    public static final class Way {
        /** An "l" for each list and an "m" for each map around the objects, the outermost first. */
        private final String through;
        private final String type;
        /** In a union, an object is of another type if this property has one of the other tags. */
        private final String discriminator;
        private final List<String> others;

        /** Makes a way from the values of its fields. */
        public Way(String through, String type, String discriminator, String... others) {
            this.through = through;
            this.type = type;
            this.discriminator = discriminator;
            this.others = List.of(others);
        }
    }

    /** Returns a copy of an input in which the secrets along each of the ways are marked. */
    public static @Nullable Output<Object> mark(@Nullable Object input, Way... ways) {
        if (input == null || ways.length == 0) {
            return Secrets.markPlain(input);
        }
        Output<Object> marked = follow(input, ways[0], 0);
        for (int i = 1; i < ways.length; i++) {
            marked = follow(marked, ways[i], 0);
        }
        return marked;
    }

    /** Follows a way from one of its steps on. A value of another form belongs to another member of a union, and stays. */
    private static Output<Object> follow(@Nullable Object input, Way way, int step) {
        return Secrets.open(input).applyValue(given -> {
            Object value = given instanceof JsonElement ? new Gson().fromJson((JsonElement) given, Object.class) : given;
            if (step == way.through.length()) {
                return value instanceof InputArgs || value instanceof Map ? markObject(entries(value), way) : value;
            } else if (way.through.charAt(step) == 'l' && value instanceof List) {
                List<Object> items = new ArrayList<>((List<?>) value);
                items.replaceAll(item -> follow(item, way, step + 1));
                return items;
            } else if (way.through.charAt(step) == 'm' && value instanceof Map) {
                Map<String, Object> entries = entries(value);
                entries.replaceAll((key, entry) -> follow(entry, way, step + 1));
                return entries;
            }
            return value;
        });
    }

    /** When the tag matches no member, this marks the secrets of each: marking too much is safe, and too little leaks. */
    private static Object markObject(Map<String, Object> object, Way way) {
        // Only the tag's value counts. If it is unknown, the properties beside it are still known.
        Output<Object> tag = Output.of(
            Internal.of(Secrets.open(way.others.isEmpty() ? null : object.get(way.discriminator))).getValueNullable());
        TYPES.get(way.type).forEach((name, ways) -> object.computeIfPresent(name, (key, value) ->
            tag.applyValue(known -> isOfAnother(known, way) ? value : mark(value, ways))));
        return object;
    }

    private static boolean isOfAnother(@Nullable Object tag, Way way) {
        return tag != null && way.others.contains(tag instanceof Enum ? Settings.valueOf(tag) : tag);
    }

    /** Copies a map, or the properties of an object of arguments under their names on the wire. */
    private static Map<String, Object> entries(Object value) {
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

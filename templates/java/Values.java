package sdk.internal;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.pulumi.core.Either;
import com.pulumi.core.Output;
import com.pulumi.core.TypeShape;
import com.pulumi.deployment.internal.DeploymentImpl;
import com.pulumi.deployment.internal.DeploymentInternal;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/**
 * Converts the values that the runtime cannot: it finds no side of an Either for an object, and ends the program at
 * a null in a list or a map. The SDK has the runtime deliver these as Object. Only the SDK's own classes use it.
 *
 * <p>A part that does not fit its type, such as an enum's value that is newer than the SDK, becomes null, with a
 * warning. It keeps its place in a list, so that the other items keep their indexes.
 */
public final class Values {
    private static final Gson GSON = new Gson();

    /** The property or the function that is read, for warnings. */
    private final String place;
    private final Unions unions;

    private Values(String place, Unions unions) {
        this.place = place;
        this.unions = unions;
    }

    /** Converts a value, which the runtime has delivered as lists, maps and primitives. */
    @SuppressWarnings("unchecked")
    public static @Nullable <T> T read(@Nullable Object value, String place, TypeShape<T> type, Unions.Tag... tags) {
        return (T) new Values(place, new Unions(tags)).convert(value, type.toGSON().getType());
    }

    /** Does as {@link #read} inside an Output. A resource has none yet while its transformations run. */
    public static @Nullable <T> Output<T> readOutput(@Nullable Output<Object> output, String place, TypeShape<T> type, Unions.Tag... tags) {
        return output == null ? null : output.applyValue(value -> read(value, place, type, tags));
    }

    private @Nullable Object convert(@Nullable Object value, Type type) {
        Class<?> target = Shapes.classOf(type);
        if (target == JsonElement.class) {
            return GSON.toJsonTree(value);
        } else if (value == null) {
            return null;
        } else if (target == Either.class) {
            int side = unions.side(value, type);
            if (side != Unions.NEITHER) {
                Object member = convert(value, Shapes.parameter(type, side));
                return side == 0 ? Either.ofLeft(member) : Either.ofRight(member);
            }
        } else if (target == List.class && value instanceof List) {
            List<Object> items = new ArrayList<>((List<?>) value);
            items.replaceAll(item -> convert(item, Shapes.parameter(type, 0)));
            return Collections.unmodifiableList(items);
        } else if (target == Map.class && value instanceof Map) {
            Map<Object, Object> entries = new LinkedHashMap<>((Map<?, ?>) value);
            entries.replaceAll((key, entry) -> convert(entry, Shapes.parameter(type, 1)));
            return Collections.unmodifiableMap(entries);
        } else if (Shapes.isOutputClass(target) && value instanceof Map) {
            return build((Map<?, ?>) value, target);
        } else if (target.isEnum() && Shapes.constantsOf(target).containsKey(value)) {
            return Shapes.constantsOf(target).get(value);
        } else if (target == Integer.class && Shapes.isInteger(value)) {
            return ((Double) value).intValue();
        } else if (target.isInstance(value)) {
            return value;
        } else if (target == String.class && (value instanceof Boolean || value instanceof Double || value instanceof List || value instanceof Map)) {
            // A union with an enum of strings in it is a String, whatever its other members are.
            return GSON.toJson(sorted(value));
        }
        // The message leaves the value out, since it may be a secret.
        warn(place + " holds a value that is no " + type.getTypeName() + ", so that value reads as absent. The provider may be newer than its SDK.");
        return null;
    }

    /** Makes a value's JSON text the same in every run, and that of a whole number free of a fraction. */
    private static @Nullable Object sorted(@Nullable Object value) {
        if (value instanceof List) {
            return ((List<?>) value).stream().map(Values::sorted).collect(Collectors.toList());
        } else if (value instanceof Map) {
            Map<Object, Object> entries = new TreeMap<>((Map<?, ?>) value);
            entries.replaceAll((key, entry) -> sorted(entry));
            return entries;
        }
        return Shapes.isInteger(value) ? (Object) ((Double) value).intValue() : value;
    }

    private Object build(Map<?, ?> object, Class<?> type) {
        try {
            Constructor<?> constructor = Shapes.builderOf(type).getDeclaredConstructor();
            Method build = constructor.getDeclaringClass().getDeclaredMethod("build");
            constructor.setAccessible(true);
            build.setAccessible(true);
            Object builder = constructor.newInstance();
            Shapes.propertiesOf(type).forEach((name, property) -> {
                Object part = object.get(name) == null ? null : convert(object.get(name), property.setter.getGenericParameterTypes()[0]);
                if (part != null) {
                    Shapes.call(property.setter, builder, part);
                }
            });
            return build.invoke(builder);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The runtime has no other way to the engine's log without a Context. */
    private static void warn(String message) {
        DeploymentInternal.getInstanceOptional()
            .filter(DeploymentImpl.class::isInstance)
            .ifPresentOrElse(deployment -> ((DeploymentImpl) deployment).getLog().warn(message), () -> System.err.println(message));
    }
}

package sdk.internal;

import com.google.gson.JsonElement;
import com.pulumi.core.Either;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.Nullable;

/**
 * Decides which side of an Either a value belongs on. The union's discriminator decides if it can. Otherwise
 * the side wins that loses the least of the value, and in a tie the left one. Only the SDK's own classes use it.
 */
public final class Unions {
    /** What {@link #side} gives for a value that belongs on neither side. */
    static final int NEITHER = -1;

    // A cost says how badly a value fits a type. Each constant that it matches takes 1 off, which breaks a tie.
    private static final double IMPOSSIBLE = Double.POSITIVE_INFINITY;
    /** The cost of a part of the value that the type cannot hold, or of a required part that the value lacks. */
    private static final double LOSS = 1e6;

    private final Map<Class<?>, List<Tag>> tags = new HashMap<>();
    /** Without these, a union that holds itself would take twice as long with each level of a value. */
    private final Map<Object, Map<Class<?>, Double>> objectCosts = new IdentityHashMap<>();

    Unions(Tag... tags) {
        for (Tag tag : tags) {
            this.tags.computeIfAbsent(tag.owner, unused -> new ArrayList<>()).add(tag);
        }
    }

    private enum Kind { CONSTANT, MAPPED, NAMED }

    /** What the schema says about the value of one property in the objects of one class. */
    public static final class Tag {
        private final Kind kind;
        private final Class<?> owner;
        private final String property;
        private final List<String> values;

        private Tag(Kind kind, Class<?> owner, String property, Stream<?> values) {
            this.kind = kind;
            this.owner = owner;
            this.property = property;
            this.values = values.map(Tag::text).collect(Collectors.toList());
        }

        /** A discriminator's mapping has only text, also where the property is a number or a boolean. */
        private static String text(Object value) {
            return String.valueOf(Shapes.isInteger(value) ? (Object) ((Double) value).intValue() : value);
        }

        private boolean matches(Map<?, ?> object) {
            return object.get(property) != null && values.contains(text(object.get(property)));
        }

        private boolean contradicts(Map<?, ?> object) {
            return object.get(property) != null && !matches(object);
        }
    }

    /** Says that a property is a constant. */
    public static Tag constant(Class<?> owner, String property, Object value) {
        return new Tag(Kind.CONSTANT, owner, property, Stream.of(value));
    }

    /** Says that these values of a discriminator, and no others, select a class. */
    public static Tag mapped(Class<?> owner, String discriminator, String... values) {
        return new Tag(Kind.MAPPED, owner, discriminator, Stream.of(values));
    }

    /** Says that the name of a type selects its class. That is for a type which the discriminator's mapping leaves out. */
    public static Tag named(Class<?> owner, String discriminator, String name) {
        return new Tag(Kind.NAMED, owner, discriminator, Stream.of(name));
    }

    /** Returns 0 for the left side of an Either, 1 for the right one, or {@link #NEITHER}. */
    int side(Object value, Type either) {
        double[] costs = new double[2];
        for (int side = 0; side < 2; side++) {
            Type type = Shapes.parameter(either, side);
            Type other = Shapes.parameter(either, 1 - side);
            if (isSelected(value, type, Kind.MAPPED)
                || isSelected(value, type, Kind.NAMED) && !isSelected(value, other, Kind.MAPPED) && !isSelected(value, other, Kind.NAMED)
                    && cost(value, type) != IMPOSSIBLE) {
                return side;
            }
            costs[side] = isMappedElsewhere(value, type) ? IMPOSSIBLE : cost(value, type);
        }
        return costs[1] < costs[0] ? 1 : costs[0] == IMPOSSIBLE ? NEITHER : 0;
    }

    private Stream<Tag> tagsOf(Type type, Kind kind) {
        return tags.getOrDefault(Shapes.classOf(type), List.of()).stream().filter(tag -> tag.kind == kind);
    }

    private boolean isSelected(Object value, Type type, Kind kind) {
        return value instanceof Map && tagsOf(type, kind).anyMatch(tag -> tag.matches((Map<?, ?>) value));
    }

    private boolean isMappedElsewhere(Object value, Type type) {
        return value instanceof Map && tagsOf(type, Kind.MAPPED).anyMatch(tag -> tag.contradicts((Map<?, ?>) value));
    }

    private double cost(Object value, Type type) {
        Class<?> target = Shapes.classOf(type);
        if (target == Either.class) {
            int side = side(value, type);
            return side == NEITHER ? IMPOSSIBLE : cost(value, Shapes.parameter(type, side));
        } else if (target == List.class && value instanceof List) {
            return ((List<?>) value).stream().mapToDouble(item -> partCost(item, Shapes.parameter(type, 0))).sum();
        } else if (target == Map.class && value instanceof Map) {
            return ((Map<?, ?>) value).values().stream().mapToDouble(entry -> partCost(entry, Shapes.parameter(type, 1))).sum();
        } else if (Shapes.isOutputClass(target) && value instanceof Map) {
            Map<Class<?>, Double> known = objectCosts.computeIfAbsent(value, unused -> new HashMap<>());
            if (!known.containsKey(target)) {
                known.put(target, objectCost((Map<?, ?>) value, target));
            }
            return known.get(target);
        }
        boolean fits = target.isInstance(value) || target == JsonElement.class || target == Integer.class && Shapes.isInteger(value)
            || target.isEnum() && Shapes.constantsOf(target).containsKey(value);
        return fits ? 0 : IMPOSSIBLE;
    }

    /** A part that does not fit is lost, but the value around it can still be read. */
    private double partCost(@Nullable Object part, Type type) {
        return part == null ? 0 : Math.min(cost(part, type), LOSS);
    }

    private double objectCost(Map<?, ?> object, Class<?> type) {
        if (tagsOf(type, Kind.CONSTANT).anyMatch(tag -> tag.contradicts(object))) {
            return IMPOSSIBLE;
        }
        Map<String, Shapes.Property> properties = Shapes.propertiesOf(type);
        double cost = LOSS * object.keySet().stream().filter(name -> !properties.containsKey(name)).count()
            - tagsOf(type, Kind.CONSTANT).filter(tag -> tag.matches(object)).count();
        for (Map.Entry<String, Shapes.Property> property : properties.entrySet()) {
            Object part = object.get(property.getKey());
            cost += part == null && property.getValue().required ? LOSS : partCost(part, property.getValue().type);
        }
        return cost;
    }
}

package parity;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.pulumi.asset.AssetOrArchive;
import com.pulumi.core.Either;
import com.pulumi.core.Output;
import com.pulumi.core.internal.Constants;
import com.pulumi.core.internal.Internal;
import com.pulumi.core.internal.OutputData;
import com.pulumi.resources.Resource;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;

/** Turns what an SDK returns into JSON. */
final class Outputs {
    private Outputs() {}

    static List<Method> getters(Class<?> type) {
        return Arrays.stream(type.getDeclaredMethods())
            .filter(m -> Modifier.isPublic(m.getModifiers()) && !Modifier.isStatic(m.getModifiers()) && m.getParameterCount() == 0)
            .toList();
    }

    /** Reads every property, and notes each class. Of the resources, only the step's subject is gone into. */
    static Object read(Object value, boolean isSubject) throws Exception {
        if (value == null || value instanceof String || value instanceof Boolean || value instanceof Number) {
            return value;
        } else if (value instanceof Output<?> output) {
            OutputData<?> data = Internal.of(output).getDataAsync().get(Program.PATIENCE_SECONDS, TimeUnit.SECONDS);
            Object inner = read(data.getValueNullable(), false);
            return data.isSecret() && inner != null ? Map.of(Constants.SpecialSigKey, Constants.SpecialSecretSig, "value", inner) : inner;
        } else if (value instanceof Optional<?> optional) {
            return read(optional.orElse(null), false);
        } else if (value instanceof Either<?, ?> either) {
            return read(either.isLeft() ? either.left() : either.right(), false);
        } else if (value instanceof Enum<?>) {
            return value.getClass().getMethod("getValue").invoke(value);
        } else if (value instanceof JsonElement json) {
            return new Gson().fromJson(json, Object.class);
        } else if (value instanceof AssetOrArchive asset) {
            return "(" + asset.getClass().getSimpleName() + " " + Internal.from(asset).getValue() + ")";
        } else if (value instanceof Resource resource && !isSubject) {
            return "(" + resource.getClass().getSimpleName() + " " + read(resource.urn(), false) + ")";
        } else if (value instanceof List<?> list) {
            List<Object> items = new ArrayList<>();
            for (Object item : list) {
                items.add(read(item, false));
            }
            return items;
        }
        Map<String, Object> properties = new TreeMap<>();
        if (value instanceof Map<?, ?> map) {
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                properties.put(String.valueOf(entry.getKey()), read(entry.getValue(), false));
            }
            return properties;
        }
        properties.put("(class)", value.getClass().getSimpleName());
        for (Method getter : getters(value.getClass())) {
            if (!isSubject || isOutput(value.getClass(), getter)) {
                properties.put(getter.getName(), read(getter.invoke(value), false));
            }
        }
        return properties;
    }

    /** Tells a resource's getter, which has a field or stands for the ID or the URN, from a method without arguments. */
    private static boolean isOutput(Class<?> resource, Method getter) {
        String name = getter.getName().replaceAll("_$", "");
        return name.equals("id") || name.equals("urn")
            || Arrays.stream(resource.getDeclaredFields()).anyMatch(field -> field.getName().replaceAll("[_$]+$", "").equals(name));
    }
}

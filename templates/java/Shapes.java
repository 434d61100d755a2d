package sdk.internal;

import com.pulumi.core.TypeShape;
import com.pulumi.core.annotations.CustomType;
import com.pulumi.core.annotations.EnumType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.HashMap;
import java.util.Map;
import javax.annotation.Nullable;

/** Finds out what a generated class holds, from the annotations that it has for the runtime. */
final class Shapes {
    private static final ClassValue<Map<Object, Object>> CONSTANTS = new ClassValue<>() {
        @Override
        protected Map<Object, Object> computeValue(Class<?> type) {
            Method converter = TypeShape.of(type).getAnnotatedMethod(EnumType.Converter.class);
            Map<Object, Object> constants = new HashMap<>();
            for (Object constant : type.getEnumConstants()) {
                constants.putIfAbsent(call(converter, constant), constant);
            }
            return constants;
        }
    };

    private static final ClassValue<Map<String, Property>> PROPERTIES = new ClassValue<>() {
        @Override
        protected Map<String, Property> computeValue(Class<?> type) {
            Method[] methods = builderOf(type).getDeclaredMethods();
            Map<String, Method> typed = new HashMap<>();
            for (Method method : methods) {
                if (Modifier.isPublic(method.getModifiers()) && method.getParameterCount() == 1 && !method.isVarArgs()) {
                    typed.put(method.getName(), method);
                }
            }
            Map<String, Property> properties = new HashMap<>();
            for (Method method : methods) {
                CustomType.Setter setter = method.getAnnotation(CustomType.Setter.class);
                if (setter != null) {
                    method.setAccessible(true);
                    properties.put(setter.value().isBlank() ? method.getName() : setter.value(),
                        new Property(method, typed.getOrDefault(method.getName(), method)));
                }
            }
            return properties;
        }
    };

    private Shapes() {}

    /** A property of an output class. */
    static final class Property {
        /** The setter that the runtime calls. It takes Object if it converts the value itself. */
        final Method setter;
        /** The type that a program sees. */
        final Type type;
        final boolean required;

        Property(Method setter, Method publicSetter) {
            this.setter = setter;
            this.type = publicSetter.getGenericParameterTypes()[0];
            this.required = !publicSetter.getParameters()[0].isAnnotationPresent(Nullable.class);
        }
    }

    /** Returns the constants of an enum by their values on the wire, which are Strings or Doubles. */
    static Map<Object, Object> constantsOf(Class<?> type) {
        return CONSTANTS.get(type);
    }

    static boolean isOutputClass(Class<?> type) {
        return type.isAnnotationPresent(CustomType.class);
    }

    /** Returns the properties of an output class by their names on the wire. */
    static Map<String, Property> propertiesOf(Class<?> type) {
        return PROPERTIES.get(type);
    }

    static Class<?> builderOf(Class<?> type) {
        return TypeShape.of(type).getAnnotatedClass(CustomType.Builder.class);
    }

    static Class<?> classOf(Type type) {
        return (Class<?>) (type instanceof ParameterizedType ? ((ParameterizedType) type).getRawType() : type);
    }

    static TypeShape<?> shapeOf(Type type) {
        TypeShape.Builder<?> shape = TypeShape.builder(classOf(type));
        for (int i = 0; i < classOf(type).getTypeParameters().length; i++) {
            shape.addParameter(shapeOf(parameter(type, i)));
        }
        return shape.build();
    }

    static Type parameter(Type type, int index) {
        return ((ParameterizedType) type).getActualTypeArguments()[index];
    }

    /** Reports whether a value on the wire, where every number is a Double, can be an Integer without loss. */
    static boolean isInteger(Object value) {
        return value instanceof Double && ((Double) value).intValue() == (Double) value;
    }

    static Object call(Method method, Object receiver, Object... arguments) {
        try {
            return method.invoke(receiver, arguments);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}

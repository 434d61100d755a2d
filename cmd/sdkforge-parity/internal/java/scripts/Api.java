package parity;

import com.google.gson.JsonObject;
import com.pulumi.core.annotations.CustomType;
import com.pulumi.core.annotations.Export;
import com.pulumi.core.annotations.Import;
import com.pulumi.core.annotations.ResourceType;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import javax.annotation.Nullable;

/** States the public classes and members of compiled SDKs, and what their annotations tell the runtime. */
public final class Api {
    /** The overloads of one name make one fact. */
    private final Map<String, TreeSet<String>> facts = new TreeMap<>();

    private Api() {}

    public static void main(String[] args) throws Exception {
        Jobs.serve(args[0], Api::describe);
    }

    private static Object describe(JsonObject job, Path classes) throws Exception {
        Api api = new Api();
        Path own = Path.of(job.get("own").getAsString());
        try (URLClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
            for (Path source : Jobs.files(own, ".java")) {
                if (!source.getFileName().toString().endsWith("-info.java")) {
                    api.addClass(loader.loadClass(Jobs.className(own, source)));
                }
            }
        } catch (ClassNotFoundException | LinkageError e) {
            return Map.of("errors", List.of(e.toString()));
        }
        Map<String, String> joined = new TreeMap<>();
        api.facts.forEach((key, values) -> joined.put(key, String.join("; ", values)));
        return Map.of("facts", joined);
    }

    private void add(String key, String value) {
        facts.computeIfAbsent(key, unused -> new TreeSet<>()).add(value);
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    private static String marks(AnnotatedElement element) {
        return (element.isAnnotationPresent(Deprecated.class) ? "@Deprecated " : "")
            + (element.isAnnotationPresent(Nullable.class) ? "@Nullable " : "");
    }

    private void addClass(Class<?> type) throws ReflectiveOperationException {
        if (!isVisible(type.getModifiers())) {
            return;
        }
        String name = type.getCanonicalName();
        ResourceType resource = type.getAnnotation(ResourceType.class);
        add(name, marks(type) + Modifier.toString(type.getModifiers()) + " class extends " + type.getSuperclass().getName()
            + (resource == null ? "" : " for " + resource.type()));
        for (Class<?> nested : type.getDeclaredClasses()) {
            addClass(nested);
        }
        for (Executable constructor : type.getDeclaredConstructors()) {
            addExecutable(name + "#new", constructor, "");
        }
        for (Method method : type.getDeclaredMethods()) {
            addExecutable(name + "#" + method.getName(), method, method.getGenericReturnType().getTypeName() + " ");
            CustomType.Setter setter = method.getAnnotation(CustomType.Setter.class);
            if (setter != null) {
                add(name + "#@Setter " + (setter.value().isBlank() ? method.getName() : setter.value()), method.getName());
            }
        }
        for (Field field : type.getDeclaredFields()) {
            addField(name, field);
        }
    }

    private void addExecutable(String key, Executable executable, String result) {
        int modifiers = executable.getModifiers();
        if (!isVisible(modifiers) || executable.isSynthetic()) {
            return;
        }
        List<String> parameters = new ArrayList<>();
        for (Parameter parameter : executable.getParameters()) {
            parameters.add(marks(parameter) + parameter.getParameterizedType().getTypeName() + (parameter.isVarArgs() ? "..." : ""));
        }
        boolean canOverride = !Modifier.isFinal(executable.getDeclaringClass().getModifiers());
        add(key, marks(executable) + (Modifier.isStatic(modifiers) ? "static " : "") + (Modifier.isFinal(modifiers) && canOverride ? "final " : "")
            + result + "(" + String.join(", ", parameters) + ")");
    }

    private void addField(String owner, Field field) throws ReflectiveOperationException {
        Import input = field.getAnnotation(Import.class);
        Export output = field.getAnnotation(Export.class);
        if (input != null) {
            add(owner + "#@Import " + input.name(), input.required() ? "required" : "optional");
        } else if (output != null) {
            add(owner + "#@Export " + (output.name().isBlank() ? field.getName() : output.name()), List.of(output.refs()) + " " + output.tree());
        } else if (field.isEnumConstant()) {
            Enum<?> constant = (Enum<?>) field.get(null);
            add(owner + "#" + field.getName(), marks(field) + "constant " + constant.ordinal() + " = " + field.getType().getMethod("getValue").invoke(constant));
        } else if (isVisible(field.getModifiers())) {
            add(owner + "#" + field.getName(), Modifier.toString(field.getModifiers()) + " " + field.getGenericType().getTypeName());
        }
    }
}

import com.google.common.collect.ImmutableSet;
import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.protobuf.Struct;
import com.pulumi.Pulumi;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.Nullable;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Does the jobs in jobs.json, and writes results.json. sdktest.JavaJob and sdktest.JavaResult describe them. */
public final class Runner {
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    /** One manager for each release of Java, which keeps the jars open for all the jobs. */
    private static final Map<String, StandardJavaFileManager> FILES = new TreeMap<>();
    /** All that a build file puts on the class path of javac. */
    private static final List<Path> LIBRARIES = List.of(home(Pulumi.class), home(Gson.class), home(Nullable.class));
    private static final Path ENGINE = Path.of("engine").toAbsolutePath();

    /** The argument is Engine.java. */
    public static void main(String[] args) throws Exception {
        if (JAVAC.run(null, null, null, "-proc:none", "-d", ENGINE.toString(), args[0]) != 0) {
            System.exit(1);
        }
        List<Object> results = new ArrayList<>();
        for (JsonElement job : new Gson().fromJson(Files.readString(Path.of("jobs.json")), JsonArray.class)) {
            results.add(work(job.getAsJsonObject(), Path.of("classes" + results.size()).toAbsolutePath()));
        }
        Files.write(Path.of("results.json"), new Gson().toJson(results).getBytes(StandardCharsets.UTF_8));
        System.exit(0);
    }

    private static Object work(JsonObject job, Path classes) throws Exception {
        List<Path> sources = new ArrayList<>();
        List<Path> runPath = new ArrayList<>(List.of(classes, ENGINE, home(Pulumi.class)));
        for (JsonElement sdk : job.getAsJsonArray("sdks")) {
            sources.addAll(files(Path.of(sdk.getAsString(), "src", "main", "java"), ".java"));
            runPath.add(Path.of(sdk.getAsString(), "src", "main", "resources"));
        }
        // "classfile" is about annotations that the runtime was compiled with, and that no build has.
        List<String> errors = job.get("strict").getAsBoolean()
            ? compile(sources, classes, "11", LIBRARIES, "-parameters", "-Xlint:all,-classfile", "-Xdoclint:all,-missing")
            : compile(sources, classes, "11", LIBRARIES, "-nowarn");
        if (!errors.isEmpty()) {
            return Map.of("errors", errors);
        }

        List<List<String>> programs = new ArrayList<>();
        for (JsonElement element : job.getAsJsonArray("programs")) {
            JsonObject program = element.getAsJsonObject();
            Path out = Path.of(classes + "-" + programs.size());
            List<Path> compilePath = new ArrayList<>(LIBRARIES);
            compilePath.addAll(List.of(classes, ENGINE, home(Struct.class), home(ImmutableSet.class)));
            errors = compile(files(Path.of(program.get("dir").getAsString()), ".java"), out, "17", compilePath, "-nowarn");
            programs.add(errors.isEmpty() && program.get("run").getAsBoolean() ? run(out, runPath) : errors);
        }
        return Map.of("exports", describe(classes), "programs", programs);
    }

    private static Path home(Class<?> type) {
        return Path.of(URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString()));
    }

    private static List<Path> files(Path folder, String ending) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(path -> path.toString().endsWith(ending)).sorted().toList();
        }
    }

    /** Returns the errors and the warnings. Sources are read as ASCII, as an old JDK does without a locale. */
    private static List<String> compile(List<Path> sources, Path out, String release, List<Path> classPath, String... flags) throws IOException {
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        StandardJavaFileManager files = FILES.computeIfAbsent(release,
            unused -> JAVAC.getStandardFileManager(null, Locale.ROOT, StandardCharsets.US_ASCII));
        List<String> options = new ArrayList<>(List.of("--release", release, "-proc:none", "-d", Files.createDirectories(out).toString(),
            "-cp", classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator))));
        options.addAll(List.of(flags));
        JAVAC.getTask(null, files, diagnostics, options, null, files.getJavaFileObjectsFromPaths(sources)).call();
        return diagnostics.getDiagnostics().stream()
            .filter(d -> d.getKind() == Diagnostic.Kind.ERROR || d.getKind() != Diagnostic.Kind.NOTE && !options.contains("-nowarn"))
            .map(Object::toString)
            .toList();
    }

    private static List<String> run(Path program, List<Path> runPath) throws IOException {
        try (Sandbox sandbox = new Sandbox(Stream.concat(Stream.of(program), runPath.stream()).toList())) {
            Method main = sandbox.loadClass("Program").getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
            return List.of();
        } catch (ReflectiveOperationException e) {
            StringWriter trace = new StringWriter();
            (e.getCause() == null ? e : e.getCause()).printStackTrace(new PrintWriter(trace));
            return List.of(trace.toString().lines().filter(line -> !line.matches("\\s+at (java|jdk|com.pulumi.core).*")).collect(Collectors.joining("\n")));
        }
    }

    /** Loads an SDK with its own copy of Pulumi's runtime, which looks for resources only among the classes loaded with it. */
    private static final class Sandbox extends URLClassLoader {
        Sandbox(List<Path> path) throws IOException {
            super(new URL[0], ClassLoader.getSystemClassLoader());
            for (Path each : path) {
                addURL(each.toUri().toURL());
            }
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!name.startsWith("com.pulumi.")) {
                return super.loadClass(name, resolve);
            }
            synchronized (getClassLoadingLock(name)) {
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : findClass(name);
            }
        }
    }

    /** An sdktest.Export. */
    private record Export(String kind, String name, String type, boolean optional, List<Export> parameters) {
        Export(String kind, String name, String type) {
            this(kind, name, type, false, List.of());
        }
    }

    private static List<Export> describe(Path classes) throws Exception {
        List<Export> exports = new ArrayList<>();
        try (URLClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
            for (Path file : files(classes, ".class")) {
                Class<?> type = loader.loadClass(classes.relativize(file).toString().replace(File.separatorChar, '.').replaceAll("\\.class$", ""));
                if (Modifier.isPublic(type.getModifiers())) {
                    describe(type, exports);
                }
            }
        }
        return exports;
    }

    private static void describe(Class<?> type, List<Export> exports) throws NoSuchMethodException {
        String name = type.getCanonicalName();
        boolean isBuilder = type.isMemberClass();
        Class<?> base = type.isEnum() ? type.getMethod("getValue").getReturnType() : type.getSuperclass();
        exports.add(new Export(isBuilder ? "builder" : type.isEnum() ? "enum" : "class", name, base == Object.class ? "" : spell(base)));
        for (Constructor<?> constructor : type.getConstructors()) {
            exports.add(new Export("constructor", name + "." + type.getSimpleName(), "", false, parameters(constructor)));
        }
        for (Method method : type.getDeclaredMethods()) {
            if (!Modifier.isPublic(method.getModifiers()) || method.isSynthetic()) {
                continue;
            }
            String path = name + "." + method.getName(), result = spell(method.getGenericReturnType());
            List<Export> parameters = parameters(method);
            if (isBuilder && method.getReturnType() == type && parameters.size() == 1) {
                exports.add(new Export("setter", path, parameters.get(0).type, parameters.get(0).optional, List.of()));
            } else {
                boolean optional = result.matches("(com.pulumi.core.Output<)?java.util.Optional<.*");
                exports.add(new Export(Modifier.isStatic(method.getModifiers()) ? "function" : "method", path, result, optional, parameters));
            }
        }
        for (Field field : type.getDeclaredFields()) {
            if (Modifier.isPublic(field.getModifiers())) {
                boolean isConstant = type.isEnum() || field.getType() != type;
                exports.add(new Export(isConstant ? "constant" : "property", name + "." + field.getName(), spell(field.getGenericType())));
            }
        }
    }

    private static List<Export> parameters(Executable callable) {
        return Stream.of(callable.getParameters()).map(p -> {
            String type = spell(p.getParameterizedType());
            return new Export("parameter", p.getName(), p.isVarArgs() ? type.replaceAll("\\[]$", "...") : type, p.isAnnotationPresent(Nullable.class), List.of());
        }).toList();
    }

    private static String spell(Type type) {
        return type instanceof Class<?> plain ? plain.getCanonicalName() : type.getTypeName();
    }
}

package parity;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Takes the jobs of the Go package "probe". Each is about one SDK, which is compiled first if it has to be. */
final class Jobs {
    interface Work {
        Object run(JsonObject job, Path classes) throws Exception;
    }

    private static final Gson GSON = new GsonBuilder().serializeNulls().create();
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    // One manager keeps the jars open and indexed for all the jobs.
    private static final StandardJavaFileManager FILES = JAVAC.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);

    private Jobs() {}

    static void serve(String folder, Work work) throws Exception {
        JsonArray jobs = GSON.fromJson(Files.readString(Path.of(folder, "jobs.json")), JsonArray.class);
        for (int i = 0; i < jobs.size(); i++) {
            JsonObject job = jobs.get(i).getAsJsonObject();
            Path classes = Path.of(job.get("classes").getAsString());
            List<String> errors = job.get("sources").getAsString().isEmpty() ? List.of() : compile(job, classes);
            Object result = errors.isEmpty() ? work.run(job, classes) : Map.of("errors", errors);
            Files.write(Path.of(folder, i + ".json"), GSON.toJson(result).getBytes(StandardCharsets.UTF_8));
        }
        System.exit(0); // gRPC leaves threads behind.
    }

    /** Lists the files with an ending that are in a folder or below it. */
    static List<Path> files(Path folder, String ending) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(path -> path.toString().endsWith(ending)).sorted().toList();
        }
    }

    /** Returns the name of the class in a file. */
    static String className(Path folder, Path file) {
        String path = folder.relativize(file).toString();
        return path.substring(0, path.lastIndexOf('.')).replace(File.separatorChar, '.');
    }

    private static List<String> compile(JsonObject job, Path classes) throws IOException {
        Path sources = Path.of(job.get("sources").getAsString());
        List<String> sourcePath = new ArrayList<>(List.of(sources.toString()));
        job.getAsJsonArray("needs").forEach(need -> sourcePath.add(need.getAsString()));
        List<String> options = List.of("-d", classes.toString(), "-sourcepath", String.join(File.pathSeparator, sourcePath),
            "-source", "11", "-target", "11", "-proc:none", "-nowarn", "-g:none");
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        JAVAC.getTask(null, FILES, diagnostics, options, null, FILES.getJavaFileObjectsFromPaths(files(sources, ".java"))).call();
        return diagnostics.getDiagnostics().stream()
            .filter(d -> d.getKind() == Diagnostic.Kind.ERROR)
            .map(d -> (d.getSource() == null ? "" : Path.of(d.getSource().getName()).getFileName() + ":" + d.getLineNumber() + ": ")
                + d.getMessage(Locale.ROOT).replaceAll("\\s+", " "))
            .toList();
    }
}

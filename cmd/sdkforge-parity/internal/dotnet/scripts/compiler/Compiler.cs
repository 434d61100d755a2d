// Compiles many SDKs, and programs that use them, in one process.
//
// Usage: Compiler FRAMEWORK RUNTIME JOBS. FRAMEWORK is the folder of .NET's reference assemblies. RUNTIME is a folder with
// the assemblies of Pulumi's runtime, or with the source that declares it. JOBS has jobs.json, and gets N.json for job N.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;
using System.Text.Json;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;

/// <param name="Sdk">The SDK's folder. It is empty for programs that use only the runtime.</param>
/// <param name="Needs">The folders of the SDKs that it refers to, each after those that it needs.</param>
/// <param name="Facts">Whether to state the SDK's API.</param>
/// <param name="Strict">Whether to check the SDK's XML comments, and to report its warnings.</param>
/// <param name="Out">A folder for all the assemblies, the runtime's included, or empty.</param>
record Job(string? Sdk, string[]? Needs, bool Facts, bool Strict, string? Out, Source[]? Programs);

/// <summary>A program, by its assembly's name and the text of its files.</summary>
record Source(string Name, Dictionary<string, string> Files);

class Result
{
    public List<string> Errors { get; } = new();
    public List<string> Warnings { get; } = new();
    public SortedDictionary<string, string> Facts { get; } = new(StringComparer.Ordinal);
    public List<Result> Programs { get; } = new();
}

static class Compiler
{
    const int MostMessages = 20;
    static readonly JsonSerializerOptions Json = new(JsonSerializerDefaults.Web);
    static readonly CSharpParseOptions Syntax = new(LanguageVersion.CSharp10, DocumentationMode.None);
    static readonly Dictionary<string, (string Name, byte[]? Image, List<string> Errors)> Needed = new();
    static MetadataReference[] platform = null!;
    static string[] runtimeFiles = null!;

    static void Main(string[] args)
    {
        platform = Directory.GetFiles(args[0], "*.dll").Select(Reference).ToArray();
        runtimeFiles = Directory.GetFiles(args[1], "*.dll");
        platform = platform.Concat(runtimeFiles.Length > 0 ? runtimeFiles.Where(IsPublic).Select(Reference) : new[] { Declare(args[1]) }).ToArray();

        var jobs = JsonSerializer.Deserialize<Job[]>(File.ReadAllBytes(Path.Join(args[2], "jobs.json")), Json)!;
        for (var i = 0; i < jobs.Length; i++)
        {
            File.WriteAllBytes(Path.Join(args[2], $"{i}.json"), JsonSerializer.SerializeToUtf8Bytes(Run(jobs[i]), Json));
        }
    }

    static MetadataReference Reference(string path) => MetadataReference.CreateFromFile(path);

    /// <summary>Tells the assemblies that code names from those that only the runtime needs.</summary>
    static bool IsPublic(string path) => Path.GetFileName(path) is "Pulumi.dll" or "Google.Protobuf.dll";

    static MetadataReference Declare(string folder)
    {
        var result = new Result();
        var image = Emit(Compile("Pulumi", Parse(folder, Syntax), platform, OutputKind.DynamicallyLinkedLibrary), null, result);
        return MetadataReference.CreateFromImage(image ?? throw new InvalidOperationException(string.Join('\n', result.Errors)));
    }

    static Result Run(Job job)
    {
        var result = new Result();
        var references = platform.ToList();
        void Keep(string name, byte[]? image)
        {
            if (image != null)
            {
                references.Add(MetadataReference.CreateFromImage(image));
                Save(job.Out, name, image);
            }
        }
        foreach (var folder in job.Needs ?? Array.Empty<string>())
        {
            if (!Needed.TryGetValue(folder, out var need))
            {
                var own = new Result();
                var needed = CompileSdk(folder, references, false);
                Needed[folder] = need = (needed.AssemblyName!, Emit(needed, folder, own), own.Errors);
            }
            result.Errors.AddRange(need.Errors.Select(error => $"{need.Name}: {error}"));
            Keep(need.Name, need.Image);
        }
        if (!string.IsNullOrEmpty(job.Sdk))
        {
            var sdk = CompileSdk(job.Sdk, references, job.Strict);
            if (string.IsNullOrEmpty(job.Out) && job.Programs is null or { Length: 0 })
            {
                Report(sdk.GetDiagnostics(), result);
            }
            else
            {
                Keep(sdk.AssemblyName!, Emit(sdk, job.Sdk, result));
            }
            if (job.Facts && result.Errors.Count == 0)
            {
                Api.State(sdk, result.Facts);
                Project.State(job.Sdk, result.Facts);
            }
        }
        foreach (var program in job.Programs ?? Array.Empty<Source>())
        {
            result.Programs.Add(CompileProgram(program, references, job.Out));
        }
        return result;
    }

    static Result CompileProgram(Source program, List<MetadataReference> references, string? folder)
    {
        var result = new Result();
        var trees = program.Files.Select(file => CSharpSyntaxTree.ParseText(file.Value, Syntax, file.Key, Encoding.UTF8));
        var compilation = Compile(program.Name, trees, references, OutputKind.ConsoleApplication);
        if (string.IsNullOrEmpty(folder))
        {
            Report(compilation.GetDiagnostics(), result);
        }
        else if (Emit(compilation, null, result) is { } image)
        {
            Save(folder, program.Name, image);
            File.WriteAllText(Path.Join(folder, program.Name + ".runtimeconfig.json"), RuntimeConfig());
            foreach (var file in runtimeFiles)
            {
                File.Copy(file, Path.Join(folder, Path.GetFileName(file)), overwrite: true);
            }
        }
        return result;
    }

    /// <summary>The runtime from NuGet refers to ASP.NET Core, so a program gets that framework if it is installed.</summary>
    static string RuntimeConfig()
    {
        const string web = "Microsoft.AspNetCore.App";
        var shared = Path.Join(Path.GetDirectoryName(typeof(object).Assembly.Location), "..", "..");
        var framework = new { name = Directory.Exists(Path.Join(shared, web)) ? web : "Microsoft.NETCore.App", version = "6.0.0" };
        return JsonSerializer.Serialize(new { runtimeOptions = new { rollForward = "Major", framework } });
    }

    static void Save(string? folder, string name, byte[] image)
    {
        if (!string.IsNullOrEmpty(folder))
        {
            Directory.CreateDirectory(folder);
            File.WriteAllBytes(Path.Join(folder, name + ".dll"), image);
        }
    }

    static CSharpCompilation CompileSdk(string folder, IEnumerable<MetadataReference> references, bool strict)
    {
        var syntax = strict ? Syntax.WithDocumentationMode(DocumentationMode.Diagnose) : Syntax;
        return Compile(Project.NameOf(folder), Parse(folder, syntax), references, OutputKind.DynamicallyLinkedLibrary);
    }

    /// <summary>Parses what MSBuild would: all but the folders that it builds into.</summary>
    static IEnumerable<SyntaxTree> Parse(string folder, CSharpParseOptions syntax) => Directory
        .EnumerateFiles(folder, "*.cs", SearchOption.AllDirectories)
        .Select(path => Path.GetRelativePath(folder, path).Replace('\\', '/'))
        .Where(path => !path.StartsWith("bin/", StringComparison.OrdinalIgnoreCase) && !path.StartsWith("obj/", StringComparison.OrdinalIgnoreCase))
        .OrderBy(path => path, StringComparer.Ordinal)
        .Select(path => CSharpSyntaxTree.ParseText(File.ReadAllText(Path.Join(folder, path)), syntax, path, Encoding.UTF8));

    static CSharpCompilation Compile(string name, IEnumerable<SyntaxTree> trees, IEnumerable<MetadataReference> references, OutputKind kind)
    {
        var options = new CSharpCompilationOptions(kind, optimizationLevel: OptimizationLevel.Release, nullableContextOptions: NullableContextOptions.Enable, warningLevel: 6)
            // The project files of both generators turn these off: differing versions of a reference, and a missing comment.
            .WithSpecificDiagnosticOptions(new[] { "CS1701", "CS1702", "CS1591" }.ToDictionary(id => id, _ => ReportDiagnostic.Suppress));
        return CSharpCompilation.Create(name, trees, references, options);
    }

    /// <summary>Returns an assembly, or null if there are errors. An SDK's has its version.txt and its pulumi-plugin.json embedded.</summary>
    static byte[]? Emit(CSharpCompilation compilation, string? sdk, Result result)
    {
        var resources = new[] { "version.txt", "pulumi-plugin.json" }.Where(name => sdk != null && File.Exists(Path.Join(sdk, name)))
            .Select(name => new ResourceDescription($"{compilation.AssemblyName}.{name}", () => File.OpenRead(Path.Join(sdk, name)), isPublic: true));
        using var image = new MemoryStream();
        var emitted = compilation.Emit(image, manifestResources: resources);
        Report(emitted.Diagnostics, result);
        return emitted.Success ? image.ToArray() : null;
    }

    static void Report(IReadOnlyList<Diagnostic> diagnostics, Result result)
    {
        IEnumerable<string> Of(DiagnosticSeverity severity) => diagnostics
            .Where(d => d.Severity == severity).Select(d => d.ToString()).OrderBy(text => text, StringComparer.Ordinal).Take(MostMessages);
        result.Errors.AddRange(Of(DiagnosticSeverity.Error));
        result.Warnings.AddRange(Of(DiagnosticSeverity.Warning));
    }
}

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.Json;
using System.Xml;
using System.Xml.Linq;

/// <summary>States what an SDK's project file and plugin data say about its package.</summary>
static class Project
{
    static readonly string[] Properties =
    {
        "Authors", "Company", "Description", "Nullable", "PackageLicenseExpression",
        "PackageProjectUrl", "RepositoryUrl", "TargetFramework", "Version",
    };

    static string FileOf(string folder) => Directory.GetFiles(folder, "*.csproj").Single();

    public static string NameOf(string folder) => Path.GetFileNameWithoutExtension(FileOf(folder));

    public static void State(string folder, IDictionary<string, string> facts)
    {
        facts["(package)"] = NameOf(folder);
        if (File.Exists(Path.Join(folder, "version.txt")))
        {
            facts["version.txt"] = File.ReadAllText(Path.Join(folder, "version.txt")).Trim();
        }
        using var plugin = JsonDocument.Parse(File.ReadAllBytes(Path.Join(folder, "pulumi-plugin.json")));
        facts["pulumi-plugin.json"] = "plugin";
        foreach (var property in plugin.RootElement.EnumerateObject())
        {
            facts["pulumi-plugin.json#" + property.Name] = JsonSerializer.Serialize(property.Value);
        }

        XDocument project;
        try
        {
            project = XDocument.Load(FileOf(folder));
        }
        catch (XmlException)
        {
            // Pulumi's generator does not escape the description. With no facts stated, none of its are asked of the other SDK.
            return;
        }
        foreach (var name in Properties)
        {
            if (project.Descendants(name).FirstOrDefault()?.Value is { Length: > 0 } value)
            {
                facts["(project) " + name] = Uri.UnescapeDataString(value);
            }
        }
        foreach (var reference in project.Descendants().Where(e => e.Name == "PackageReference" || e.Name == "ProjectReference"))
        {
            // A private reference only serves the build, and is no dependency of the package.
            if (reference.Attribute("PrivateAssets") == null)
            {
                facts["(project) " + reference.Attribute("Include")!.Value] = string.Join(' ', reference.Attributes().Select(a => a.ToString()));
            }
        }
    }
}

package dotnet

import (
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
)

// Footprint says what other tools leave in the SDK's folder. Pulumi's generator also leaves
// a logo.png, which is not listed: it stays, and the project goes on packing it.
func (s *Surface) Footprint() backend.Footprint {
	return backend.Footprint{
		Sources:    []string{"*.cs"},
		Headerless: append(s.pulumiReadmes(), s.manifest.ID+".csproj", versionFile, pluginFile),
		FormOf:     s.formOf,
		Lines:      map[string][]string{".gitattributes": backend.PulumiAttributes, ".gitignore": {"bin", "obj"}},
		Merged:     s.isClassFile(),
		Plugin:     pluginFile,
		Projects:   []string{"*.csproj", "*.fsproj", "*.vbproj"},
		Built:      []string{"bin", "obj"},
	}
}

func (s *Surface) formOf(name string) backend.Form {
	switch path.Base(name) {
	case readmeFile:
		return backend.ReadmeForm(s.pkg, "")
	case versionFile, pluginFile:
		return backend.MetadataForm(s.pkg)
	case s.manifest.ID + ".csproj":
		return backend.MetadataForm(s.pkg, "Project Sdk Microsoft.NET.Sdk PropertyGroup ItemGroup Condition Configuration Platform Debug AnyCPU true",
			"Authors Company Corp Description PackageLicenseExpression PackageProjectUrl RepositoryUrl PackageIcon logo.png",
			"TargetFramework net6.0 Nullable enable UseSharedCompilation GeneratePackageOnBuild GenerateDocumentationFile NoWarn 1591 1701 1702",
			"AllowedOutputExtensionsInPackageBuildOutputFolder pdb EmbedUntrackedSources PublishRepositoryUrl ContinuousIntegrationBuild GITHUB_ACTIONS",
			"PackageReference ProjectReference Include Microsoft.SourceLink.GitHub PrivateAssets All ExcludeAssets contentFiles",
			"EmbeddedResource None Pack PackagePath content", versionFile, pluginFile)
	}
	return backend.Form{}
}

// isClassFile returns a test for the files that Pulumi's generator gives to the classes of object types, one each.
func (s *Surface) isClassFile() func(string) bool {
	files := sync.OnceValue(func() map[string]bool {
		files := map[string]bool{}
		for _, o := range s.pkg.Objects {
			for _, suffix := range []string{"", "Args", "GetArgs", "Result"} {
				files[names.UpperFirst(o.Name)+suffix+".cs"] = s.generates(&o.Definition)
			}
		}
		return files
	})
	return func(name string) bool {
		folder := path.Base(path.Dir(name))
		return (folder == "Inputs" || folder == "Outputs") && files()[path.Base(name)]
	}
}

// pulumiReadmes returns the READMEs that Pulumi's generator writes: one for each module, and for each level above one.
func (s *Surface) pulumiReadmes() []string {
	modules := map[string]bool{"": true}
	if s.config != nil {
		modules["config"] = true
	}
	for _, def := range reach.Callables(s.pkg) {
		modules[def.Module] = true
	}
	for _, o := range s.pkg.Objects {
		modules[o.Module] = true
	}
	for _, e := range s.pkg.Enums {
		modules[e.Module] = true
	}
	// The folder of a module is its namespace without the first two levels, however many the root namespace has.
	root := s.opts.RootNamespace + "." + s.opts.namespaceOf(s.pkg.Name)
	readmes := map[string]bool{}
	for module := range modules {
		for {
			name := root
			if module != "" {
				name += "." + s.opts.namespaceOf(module)
			}
			readme := path.Join(append(strings.Split(name, ".")[2:], readmeFile)...)
			if module == "config" {
				readme = "Config/" + readmeFile
			}
			if readmes[readme] = true; module == "" {
				break
			}
			module = module[:max(strings.LastIndexByte(module, '/'), 0)]
		}
	}
	return slices.Sorted(maps.Keys(readmes))
}

package usage

import (
	"context"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A language says where its programs keep their sources and their libraries.
type language struct {
	// extensions are those of sources. imported are those that an import may leave out, in a language that imports by path.
	extensions, imported []string
	// projects and manifests are patterns for the files that may hold the path of more sources. A project stands for its whole folder.
	projects, manifests []string
	// around returns the projects and manifests, in a program's folder or above it, that the program is built with.
	around func(dir string) []string
	// builds returns the folders of a program that hold copies of its sources, which may be stale.
	builds func(dir string) []string
	// anywhere is what a source has if it may import from any folder.
	anywhere string

	libraries func(context.Context, *finder)
	// runtime is Pulumi's own package. It and those that match tools import no SDK.
	runtime string
	tools   []string
}

var nodeExtensions = []string{".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs", ".cjs"}

var languages = map[string]language{
	"nodejs": {
		extensions: nodeExtensions, imported: nodeExtensions, manifests: []string{"package.json", "tsconfig*.json"},
		around: func(dir string) []string { return nearest(dir, "tsconfig.json") }, builds: typescriptOutput,
		libraries: nodeLibraries, runtime: "@pulumi/pulumi", tools: []string{"typescript", "ts-node", "@types/*"},
	},
	"python": {
		extensions: []string{".py", ".pyi"}, manifests: []string{"pyproject.toml", "requirements*.txt"},
		around: only(), builds: only("build/lib"), anywhere: "sys.path",
		libraries: pythonLibraries, runtime: "pulumi",
	},
	"go": {
		extensions: []string{".go"}, projects: []string{"go.mod"}, manifests: []string{"go.work"},
		around: func(dir string) []string { return nearest(dir, "go.mod", "go.work") }, builds: only(),
		libraries: goLibraries, tools: []string{"github.com/pulumi/pulumi/*/*"},
	},
	"java": {
		extensions: []string{".java", ".kt", ".kts", ".scala", ".groovy"},
		projects:   []string{"pom.xml", "settings.gradle", "settings.gradle.kts"}, manifests: []string{"build.gradle", "build.gradle.kts"},
		around: func(dir string) []string {
			return append(nearest(dir, "settings.gradle", "settings.gradle.kts"), nearest(filepath.Dir(dir), "pom.xml")...)
		},
		builds: only(), libraries: javaLibraries, tools: []string{"com.pulumi:pulumi"},
	},
	"dotnet": {
		// A project file can hold usings.
		extensions: []string{".cs", ".fs", ".fsx", ".vb", ".csproj", ".fsproj", ".vbproj", ".props", ".targets"},
		projects:   []string{"*.??proj"}, manifests: []string{"*.props", "*.targets"},
		around: func(dir string) []string { return nearest(dir, "Directory.Build.props", "Directory.Build.targets") }, builds: only("bin", "obj"),
		libraries: dotnetLibraries, tools: []string{"Pulumi", "Pulumi.FSharp"},
	},
}

func only(folders ...string) func(string) []string { return func(string) []string { return folders } }

func (l language) isSource(name string) bool {
	return slices.Contains(l.extensions, strings.ToLower(filepath.Ext(name)))
}

func (l language) isManifest(name string) bool {
	return matchesAny(name, l.projects) || matchesAny(name, l.manifests)
}

// A tsconfig.json has comments, so it is no JSON.
var outDir = regexp.MustCompile(`(?m)^[^/\n]*"outDir"\s*:\s*"([^"]+)"`)

func typescriptOutput(dir string) []string {
	text, _ := ReadText(filepath.Join(dir, "tsconfig.json")) // The walk reads it again, and reports.
	return captures(outDir, text)
}

// captures returns, for each match in a text, the groups that took part in it, joined by a colon.
func captures(pattern *regexp.Regexp, text string) (found []string) {
	for _, match := range pattern.FindAllStringSubmatch(text, -1) {
		found = append(found, strings.Join(slices.DeleteFunc(match[1:], func(group string) bool { return group == "" }), ":"))
	}
	return found
}

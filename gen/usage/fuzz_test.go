package usage

import (
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/testdata/testkit"
)

var leadsOut = regexp.MustCompile(`(^|[^\w.<])/+|\.\.+|\\|%|&`)

// No manifest or lock file makes a subset lose what a source names.
func FuzzProgramFiles(f *testing.F) {
	type sample struct{ language, source, text string }
	samples := map[string]sample{
		"package.json":      {"nodejs", "index.ts", `{"dependencies": {"a": "file:./a", "b": "^1"}, "workspaces": ["a"]}`},
		"package-lock.json": {"nodejs", "index.ts", `{"packages": {"node_modules/b": {"dependencies": {"c": "1"}}}}`},
		"tsconfig.json":     {"nodejs", "index.ts", `{"compilerOptions": {"outDir": "bin"}, "extends": "./base.json"}`},
		"other.ts":          {"nodejs", "index.ts", "import { a } from './a.js'\nrequire('./b c')"},
		"requirements.txt":  {"python", "main.py", "-e ./a\nb==1.0 ; python_version > '3'\n"},
		"pyproject.toml":    {"python", "main.py", "[project]\ndependencies = [\"b>=1\"]\n"},
		"go.mod":            {"go", "main.go", "module app\nrequire a.example/b v1.0.0\nreplace a.example/b => ./b\n"},
		"pom.xml":           {"java", "App.java", "<project><dependencies><dependency><groupId>a</groupId><artifactId>b</artifactId></dependency></dependencies></project>"},
		"build.gradle":      {"java", "App.java", "dependencies { implementation 'a:b:1' }"},
		"app.csproj":        {"dotnet", "Program.cs", `<Project><ItemGroup><PackageReference Include="B" Version="1"></PackageReference></ItemGroup></Project>`},
	}
	names := slices.Sorted(maps.Keys(samples))
	for i, name := range names {
		f.Add(uint8(i), samples[name].text)
	}
	f.Fuzz(func(t *testing.T, which uint8, text string) {
		name := names[int(which)%len(names)]
		s, dir := samples[name], t.TempDir()
		testkit.WriteFile(t, filepath.Join(dir, ".git"), "")
		// A path must not lead out of the test's folder.
		testkit.WriteFile(t, filepath.Join(dir, name), leadsOut.ReplaceAllString(text, "${1}_"))
		testkit.WriteFile(t, filepath.Join(dir, s.source), "cellar.Barrel")
		list := requests(s.language)
		choices, err := Choose(t.Context(), Program{Dir: dir, Language: s.language}, list)
		if err != nil {
			if !strings.Contains(err.Error(), name) {
				t.Errorf("the error %q does not name the file", err)
			}
		} else if only := choices[0].Only; len(only) > 0 && !strings.Contains(kept(list[0].Package, only), "cellar.Barrel") {
			t.Errorf("it keeps only %q", only)
		}
	})
}

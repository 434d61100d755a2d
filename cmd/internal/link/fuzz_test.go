package link

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// A manifest is refused by its name, or edited so that it can be read again and needs no second edit.
func FuzzLink(f *testing.F) {
	type manifest struct{ language, name string }
	manifests := []manifest{
		{"nodejs", "package.json"}, {"python", "requirements.txt"}, {"python", "pyproject.toml"}, {"go", "go.mod"},
		{"java", "pom.xml"}, {"java", "build.gradle"}, {"java", "build.gradle.kts"}, {"dotnet", "app.csproj"},
	}
	for i, m := range manifests {
		files := txtar.Parse([]byte(testkit.ReadFile(f, testkit.Path("testdata", "links", m.language+".txt")))).Files
		for _, file := range slices.DeleteFunc(files, func(file txtar.File) bool { return filepath.Ext(file.Name) != filepath.Ext(m.name) }) {
			text, _, _ := strings.Cut(string(file.Data), "=== ")
			before, _ := sides(text)
			f.Add(uint8(i), before)
			if m.name == "pyproject.toml" {
				f.Add(uint8(i+len(manifests)), before)
			}
		}
	}
	f.Fuzz(func(t *testing.T, which uint8, text string) {
		m, dir := manifests[int(which)%len(manifests)], t.TempDir()
		testkit.WriteFile(t, filepath.Join(dir, ".git"), "")
		testkit.WriteFile(t, filepath.Join(dir, m.name), text)
		project := Project{Dir: dir, Language: m.language}
		if m.name == "pyproject.toml" {
			project.Options = map[string]string{"toolchain": []string{"uv", "poetry"}[int(which)/len(manifests)%2]}
		}
		plan, err := Link(project, []SDK{shed})
		if err != nil && !strings.Contains(err.Error(), m.name) {
			t.Errorf("the error %q does not name the file", err)
		}
		for _, edit := range plan.Edits {
			testkit.WriteFile(t, edit.Path, string(edit.After))
			if again, err := Link(project, []SDK{shed}); err != nil || len(again.Edits) > 0 {
				t.Errorf("a second run on\n%s\ngives %s, %v", edit.After, again.Edits, err)
			}
		}
	})
}

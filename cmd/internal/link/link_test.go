package link

import (
	"maps"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/tools/txtar"

	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// shed has the manifests of every language.
var shed = SDK{Dir: "sdks/shed", Changed: true, Files: map[string][]byte{
	"package.json":       []byte(`{"name": "@pulumi/shed"}`),
	"pyproject.toml":     []byte("[project]\nname = \"pulumi_shed\""),
	"go.mod":             []byte("module example.com/shed/sdk/go"),
	"Pulumi.Shed.csproj": nil,
	"pom.xml": []byte(`<project><groupId>com.pulumi</groupId><artifactId>shed</artifactId><dependencies>
		<dependency><groupId>com.google.code.gson</groupId><artifactId>gson</artifactId><version>2.8.9</version></dependency>
		<dependency><groupId>com.pulumi</groupId><artifactId>pulumi</artifactId><version>1.0.0</version></dependency>
		</dependencies></project>`),
}}

// savings are ways to save a file, each of which a link has to keep.
var savings = map[string]func(string) string{
	"plain": func(text string) string { return text },
	"CRLF":  func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") },
	"BOM":   func(text string) string { return "\ufeff" + text },
	"UTF-16": func(text string) string {
		saved, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
		return saved
	},
}

// TestLink runs the cases of testdata/links, whose README has their form.
func TestLink(t *testing.T) {
	files, _ := filepath.Glob(testkit.Path("testdata", "links", "*.txt"))
	if len(files) == 0 {
		t.Fatal("there are no cases")
	}
	for _, file := range files {
		language := strings.TrimSuffix(filepath.Base(file), ".txt")
		for _, text := range strings.Split("\n"+testkit.ReadFile(t, file), "\n=== ")[1:] {
			title, body, _ := strings.Cut(text, "\n")
			for name, save := range savings {
				t.Run(language+"/"+title+"/"+name, func(t *testing.T) { runCase(t, language, txtar.Parse([]byte(body)), save) })
			}
		}
	}
}

// sides returns a case's file before and after the link.
func sides(text string) (before, after string) {
	for line := range strings.Lines(text) {
		if line[0] != '+' {
			before += strings.TrimPrefix(line, "~")
		}
		if line[0] != '~' {
			after += strings.TrimPrefix(line, "+")
		}
	}
	return before, after
}

func runCase(t *testing.T, language string, c *txtar.Archive, save func(string) string) {
	root := t.TempDir()
	settings, commands := map[string]string{}, []string(nil)
	for line := range strings.Lines(string(c.Comment)) {
		if key, value, _ := strings.Cut(strings.TrimSpace(line), ": "); key == "run" {
			if runtime.GOOS == "windows" {
				value = strings.NewReplacer("python3", "python", "bin/python", "Scripts/python.exe").Replace(value)
			}
			commands = append(commands, value)
		} else {
			settings[key] = value
		}
	}
	want := map[string]string{}
	testkit.WriteFile(t, filepath.Join(root, ".git"), "")
	for _, f := range c.Files {
		before, after := sides(strings.ReplaceAll(string(f.Data), "$ROOT", path.Join("/", filepath.ToSlash(root))))
		testkit.WriteFile(t, filepath.Join(root, f.Name), save(before))
		if before != after {
			want[filepath.Join(root, f.Name)] = save(after)
		}
	}

	project := Project{Dir: filepath.Join(root, settings["dir"]), Main: settings["main"], Language: language, Options: settings}
	plan, err := Link(project, []SDK{shed})
	if part := settings["error"]; part != "" || err != nil {
		if err == nil || part == "" || !strings.Contains(strings.Join(strings.Fields(err.Error()), " "), part) {
			t.Fatalf("the error is %v, want %q", err, part)
		}
		return
	}
	if commands != nil && !slices.Equal(plan.Commands, commands) {
		t.Errorf("the commands are %q, want %q", plan.Commands, commands)
	}
	got := map[string]string{}
	for _, edit := range plan.Edits {
		if onDisk, _ := os.ReadFile(edit.Path); string(onDisk) != string(edit.Before) {
			t.Errorf("the edit of %s does not start from the file", edit.Path)
		}
		got[edit.Path] = string(edit.After)
		testkit.WriteFile(t, edit.Path, string(edit.After))
	}
	if !maps.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}

	unchanged := shed
	unchanged.Changed = false
	if again, err := Link(project, []SDK{unchanged}); err != nil || len(again.Edits)+len(again.Commands) > 0 {
		t.Errorf("a second run gives %s, %v", again, err)
	}
}

func TestPyprojectHasALimit(t *testing.T) {
	dir := t.TempDir()
	testkit.WriteFile(t, filepath.Join(dir, "pyproject.toml"), strings.Repeat("a = 1\n", maxTOMLEntries))
	_, err := Link(Project{Dir: dir, Language: "python", Options: map[string]string{"toolchain": "uv"}}, []SDK{shed})
	if err == nil || !strings.Contains(err.Error(), "pyproject.toml has more than the limit of 20000 lines and keys") {
		t.Errorf("got %v", err)
	}
}

// TestBytes has what the files of cases cannot hold.
func TestBytes(t *testing.T) {
	for _, c := range []struct{ language, name, before, after string }{
		{"python", "requirements.txt", "pulumi", "pulumi\nsdks/shed\n"},
		{"python", "requirements.txt", "pulumi \\\n", "pulumi \\\n\nsdks/shed\n"},
		{"python", "requirements.txt", "", "sdks/shed\n"},
		{"python", "requirements.txt", "# caf\xe9\n", "# caf\xe9\nsdks/shed\n"},
		{"python", "requirements.txt", "pulumi\rpulumi-shed\r", "pulumi\rsdks/shed\r"},
		{"python", "requirements.txt", "p\x00u\x00", ""},
		{"python", "requirements.txt", strings.Repeat("\n", 4<<20+1), ""},
		{"go", "go.mod", "module app", "module app\n\nreplace example.com/shed/sdk/go => ./sdks/shed\n"},
		{"dotnet", "a.fsproj", "<Project><!-- caf\xe9 --></Project>",
			"<Project><!-- caf\xe9 -->\n  <ItemGroup>\n    <ProjectReference Include=\"sdks\\shed\\Pulumi.Shed.csproj\" />\n  </ItemGroup>\n</Project>"},
	} {
		dir := t.TempDir()
		testkit.WriteFile(t, filepath.Join(dir, c.name), c.before)
		plan, err := Link(Project{Dir: dir, Language: c.language}, []SDK{shed})
		if (err != nil) != (c.after == "") || err == nil && (len(plan.Edits) != 1 || string(plan.Edits[0].After) != c.after) {
			t.Errorf("%q gives %q, %v, want %q", c.before, plan.Edits, err, c.after)
		}
	}
}

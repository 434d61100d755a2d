package usage

import (
	"errors"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// TestLayouts runs the archives in testdata/usage/layouts, whose names start with their language. In each, the project is the
// folder "app", and ".home" is the user's. A line "link: NAME TARGET" makes a link, "main:" gives that key, "kept:" lists what shed's
// SDK has to hold, and each "warning:" is part of one warning.
func TestLayouts(t *testing.T) {
	for _, file := range glob(testkit.Path("testdata", "usage", "layouts"), "*.txtar") {
		t.Run(filepath.Base(file), func(t *testing.T) {
			archive, dir := must(txtar.ParseFile(file)), realPath(t.TempDir())
			for name, folder := range map[string]string{"HOME": "", "USERPROFILE": "", "GOMODCACHE": "modules", "GRADLE_USER_HOME": ".gradle", "POETRY_VIRTUALENVS_PATH": "poetry"} {
				t.Setenv(name, filepath.Join(dir, ".home", folder))
			}
			t.Setenv("VIRTUAL_ENV", "")
			// Otherwise the go command may still be writing its counters there when the folder is removed.
			t.Setenv("XDG_CONFIG_HOME", os.DevNull)
			testkit.WriteFile(t, filepath.Join(dir, ".home", "Library"), "") // The same for macOS, where that would be their folder.
			fill := strings.NewReplacer(
				"file://$DIR", "file://"+path.Join("/", filepath.ToSlash(dir)), "$DIR", filepath.ToSlash(dir), "$POETRY", poetryHash(filepath.Join(dir, "app")),
			).Replace
			for _, f := range archive.Files {
				testkit.WriteFile(t, join(dir, fill(f.Name)), fill(string(f.Data)))
			}
			fields := map[string][]string{}
			for line := range strings.Lines(string(archive.Comment)) {
				key, value, _ := strings.Cut(line, ":")
				fields[key] = append(fields[key], strings.TrimSpace(value))
			}
			for _, link := range fields["link"] {
				name, target, _ := strings.Cut(link, " ")
				symlink(t, target, join(dir, name))
			}

			language, _, _ := strings.Cut(filepath.Base(file), "-")
			p := Program{Dir: filepath.Join(dir, "app"), Main: strings.Join(fields["main"], ""), Language: language, Skip: []string{"sdks/shed", "sdks/barn"}}
			list := requests(language)
			choice := must(Choose(t.Context(), p, list))[0]
			if got := kept(list[0].Package, choice.Only); got != fields["kept"][0] {
				t.Errorf("kept %s\nwant %s", got, fields["kept"][0])
			}
			if len(choice.Warnings) != len(fields["warning"]) {
				t.Fatalf("got the warnings %q", choice.Warnings)
			}
			for i, want := range fields["warning"] {
				if !strings.Contains(choice.Warnings[i], want) {
					t.Errorf("the warning %q lacks %q", choice.Warnings[i], want)
				}
			}
		})
	}
}

func symlink(t *testing.T, target, name string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.Symlink(target, name)); err != nil {
		t.Fatal(err)
	}
}

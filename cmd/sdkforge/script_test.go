package main

import (
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/sdkforge/sdkforge/testdata/testkit"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"sdkforge": main})
}

// TestScripts runs the command as a user does, in the scripts that start no program but sdkforge, go and git.
func TestScripts(t *testing.T) { runScripts(t, false) }

var execLine = regexp.MustCompile(`(?m)^(?:\[\S+\] |! )*exec (\S+)`)

// runScripts runs those of testdata/scripts that start other programs, such as sh, or those that do not.
// $ROOT is the repository.
func runScripts(t *testing.T, withOthers bool) {
	root, err := filepath.Abs(filepath.Join("..", ".."))
	if err != nil {
		t.Fatal(err)
	}
	files, _ := filepath.Glob(filepath.Join(root, "testdata", "scripts", "*.txtar"))
	files = slices.DeleteFunc(files, func(file string) bool {
		return withOthers != slices.ContainsFunc(execLine.FindAllStringSubmatch(testkit.ReadFile(t, file), -1), func(line []string) bool {
			return !slices.Contains([]string{"sdkforge", "go", "git"}, line[1])
		})
	})
	if runtime.GOOS == "windows" {
		files = withEitherSeparator(t, files)
	}
	cache, modules, _ := strings.Cut(strings.TrimSpace(testkit.Go(t, root, "env", "GOCACHE", "GOMODCACHE")), "\n")
	testscript.Run(t, testscript.Params{
		Files: files,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status": expectStatus, "append": appendText, "replace": replaceText, "dump": dumpFolder, "untar": dumpTarball,
		},
		Setup: func(env *testscript.Env) error {
			env.Setenv("ROOT", root)
			env.Setenv("GOCACHE", cache)
			env.Setenv("GOMODCACHE", modules)
			env.Setenv("GOFLAGS", testkit.GoFlags)
			env.Setenv("GOPROXY", "off")
			env.Setenv("GIT_CONFIG_GLOBAL", filepath.Join(env.WorkDir, "no-gitconfig"))
			env.Setenv("GIT_CONFIG_NOSYSTEM", "1")
			env.Setenv("GIT_CEILING_DIRECTORIES", filepath.Dir(env.WorkDir))
			for _, who := range []string{"GIT_AUTHOR", "GIT_COMMITTER"} {
				env.Setenv(who+"_NAME", "test")
				env.Setenv(who+"_EMAIL", "test@example.com")
			}
			return nil
		},
	})
}

// withEitherSeparator returns copies of scripts in which a slash in a pattern for the output also matches
// a backslash, or the two of JSON. A message spells a path as the system does.
func withEitherSeparator(t *testing.T, files []string) (copies []string) {
	dir, pattern := t.TempDir(), regexp.MustCompile(`(?m)^(! )?std(out|err) .*`)
	for _, file := range files {
		name := filepath.Join(dir, filepath.Base(file))
		testkit.WriteFile(t, name, pattern.ReplaceAllStringFunc(testkit.ReadFile(t, file), strings.NewReplacer("/", `(?:/|\\+)`).Replace))
		copies = append(copies, name)
	}
	return copies
}

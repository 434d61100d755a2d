//go:build !bare

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// TestMigrate switches the small repositories in testdata/migrate, runs their own Makefiles with
// make, and uses the packages that those build. Each script has its repository in the folder repo.
//
// "commit" commits everything, ignored files included. "clone" commits what git does not ignore, and
// goes on in a fresh clone. The files switch.sh and release.sh are for the rehearsal in "make e2e".
// "gomodule DIR PATH" makes a module
// with the requirements of our own SDK, which is what "go get" would do with a network.
func TestMigrate(t *testing.T) {
	root, err := filepath.Abs(filepath.Join("..", ".."))
	if err != nil {
		t.Fatal(err)
	}
	caches, err := exec.CommandContext(t.Context(), "go", "env", "GOCACHE", "GOMODCACHE", "GOPROXY", "GOSUMDB").Output()
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:  filepath.Join(root, "testdata", "migrate"),
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": expectStatus, "commit": commitAll, "clone": clone, "gomodule": writeGoModule},
		Setup: func(env *testscript.Env) error {
			tools := filepath.Join(root, ".tools")
			env.Setenv("PATH", strings.Join([]string{
				filepath.Join(root, "testdata", "migrate", "tools"), filepath.Join(tools, "bin"), filepath.Join(tools, "venv", "bin"), env.Getenv("PATH"),
			}, string(filepath.ListSeparator)))
			for i, name := range []string{"GOCACHE", "GOMODCACHE", "GOPROXY", "GOSUMDB"} {
				env.Setenv(name, strings.Split(string(caches), "\n")[i])
			}
			env.Setenv("GOFLAGS", testkit.GoFlags)
			env.Setenv("ROOT", root)
			env.Setenv("HOME", filepath.Join(env.WorkDir, "home"))
			env.Setenv("npm_config_update_notifier", "false")
			env.Setenv("GIT_CEILING_DIRECTORIES", env.WorkDir)
			env.Cd = filepath.Join(env.WorkDir, "repo")
			return os.Symlink(filepath.Join(tools, "node_modules"), filepath.Join(env.WorkDir, "node_modules"))
		},
	})
}

func commitAll(ts *testscript.TestScript, _ bool, _ []string) {
	ts.Check(ts.Exec("git", "init", "-q"))
	ts.Check(ts.Exec("git", "add", "--all", "--force"))
	ts.Check(ts.Exec("git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-q", "-m", "work"))
}

func clone(ts *testscript.TestScript, _ bool, _ []string) {
	here := ts.MkAbs(".")
	ts.Check(ts.Exec("git", "add", "--all"))
	ts.Check(ts.Exec("git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-q", "--allow-empty", "-m", "switch"))
	ts.Check(ts.Exec("git", "clone", "-q", here, here+"-clone"))
	ts.Check(ts.Chdir(here + "-clone"))
}

func writeGoModule(ts *testscript.TestScript, _ bool, args []string) {
	ours := filepath.Join(ts.Getenv("ROOT"), "sdk")
	_, requirements, _ := strings.Cut(ts.ReadFile(filepath.Join(ours, "go.mod")), "\n")
	ts.Check(os.WriteFile(ts.MkAbs(filepath.Join(args[0], "go.mod")), []byte("module "+args[1]+"\n"+requirements), 0o666))
	ts.Check(os.WriteFile(ts.MkAbs(filepath.Join(args[0], "go.sum")), []byte(ts.ReadFile(filepath.Join(ours, "go.sum"))), 0o666))
}

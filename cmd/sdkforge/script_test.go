package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/sdkforge/sdkforge/testdata/testkit"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"sdkforge": main})
}

// TestScripts runs the command as a user does. $ROOT is the repository, and
// "status N ARGS..." runs sdkforge and expects that exit status.
func TestScripts(t *testing.T) {
	root, err := filepath.Abs(filepath.Join("..", ".."))
	if err != nil {
		t.Fatal(err)
	}
	cache := strings.TrimSpace(testkit.Run(t, root, "go", "env", "GOCACHE"))
	testscript.Run(t, testscript.Params{
		Dir:  filepath.Join(root, "testdata", "scripts"),
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": expectStatus},
		Setup: func(env *testscript.Env) error {
			env.Setenv("ROOT", root)
			env.Setenv("GOCACHE", cache)
			env.Setenv("GOFLAGS", testkit.GoFlags)
			env.Setenv("GOPROXY", "off")
			env.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
			env.Setenv("GIT_CEILING_DIRECTORIES", filepath.Dir(env.WorkDir))
			for _, who := range []string{"GIT_AUTHOR", "GIT_COMMITTER"} {
				env.Setenv(who+"_NAME", "test")
				env.Setenv(who+"_EMAIL", "test@example.com")
			}
			return nil
		},
	})
}

func expectStatus(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) == 0 {
		ts.Fatalf("usage: status N ARGS...")
	}
	got, err := 0, ts.Exec("sdkforge", args[1:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}

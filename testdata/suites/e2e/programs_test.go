//go:build e2e

// Package e2e tests a release from the outside: it installs what sdkforge writes with each
// language's own installer, deploys with the real Pulumi engine, and runs the pipelines.
package e2e

import (
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"

	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// version is a prerelease, which each language spells in its own way.
const version = "3.128.0-alpha.1767140134"

var (
	spotinst     = testkit.Path("schema", "schema.json")
	engineModule = testkit.Path("testdata", "e2e", "engine")
)

// The programs under test, and those that they work with.
var (
	sdkforge = &program{name: "sdkforge", module: testkit.Path(), args: []string{"./cmd/sdkforge"}}
	parity   = &program{name: "sdkforge-parity", module: testkit.Path(), args: []string{"./cmd/sdkforge-parity"}}
	provider = &program{name: "provider", module: testkit.Path(), args: []string{"-tags=e2e", "./testdata/suites/e2e/provider"}}
	// The Automation API asks the CLI for its version, which only the linker can give it.
	engine = &program{name: "pulumi", module: engineModule, args: []string{
		"-ldflags=-X github.com/pulumi/pulumi/sdk/v3/go/common/version.Version=v3.277.0",
		"github.com/pulumi/pulumi/pkg/v3/cmd/pulumi",
	}}
)

// A program is built when a test first needs it. It is kept in .tools, so that Go need not link it again.
type program struct {
	name   string
	module string
	args   []string

	mu    sync.Mutex
	built bool
}

func (p *program) path(t *testing.T) string {
	t.Helper()
	p.mu.Lock()
	defer p.mu.Unlock()
	path := testkit.Path(".tools", "e2e", p.name)
	if !p.built {
		testkit.Run(t, p.module, "go", append([]string{"build", "-buildvcs=false", "-o", path}, p.args...)...)
		p.built = true
	}
	return path
}

func (p *program) run(t *testing.T, dir string, args ...string) string {
	t.Helper()
	return run(t, dir, nil, append([]string{p.path(t)}, args...)...)
}

// run runs a command with more variables in its environment, and returns its standard output, trimmed.
func run(t *testing.T, dir string, env []string, command ...string) string {
	t.Helper()
	cmd := testkit.Command(t, dir, command[0], command[1:]...)
	cmd.Env = append(cmd.Env, env...)
	return output(t, cmd)
}

func output(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	var stderr strings.Builder
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", cmd, err, stdout, &stderr)
	}
	return strings.TrimSpace(string(stdout))
}

// only returns the one file that a pattern matches.
func only(t *testing.T, pattern ...string) string {
	t.Helper()
	matches, err := filepath.Glob(filepath.Join(pattern...))
	if err != nil || len(matches) != 1 {
		t.Fatalf("%s matches %q: %v", filepath.Join(pattern...), matches, err)
	}
	return matches[0]
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\n got %v\nwant %v", what, got, want)
	}
}

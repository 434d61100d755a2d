//go:build e2e

package e2e

import (
	"encoding/json"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// A stack is a Pulumi project with its own home, backend and cloud, all in one temporary folder.
type stack struct {
	t   *testing.T
	dir string
}

// A deployer is the command that runs a deploy program of testdata/e2e.
type deployer []string

// changes counts resources by what happens to them, as in "create" or "same".
type changes map[string]int

func newStack(t *testing.T) *stack {
	t.Helper()
	s := &stack{t, t.TempDir()}
	for _, folder := range []string{"backend", "cloud", "bin", "project"} {
		check(t, os.MkdirAll(filepath.Join(s.dir, folder), 0o777))
	}
	check(t, os.Symlink(engine.path(t), filepath.Join(s.dir, "bin", "pulumi")))
	s.install(provider, "spotinst", version)
	return s
}

// install adds a provider's plugin. It is not on PATH, so the engine finds it only if an SDK asks for exactly this version.
func (s *stack) install(plugin *program, name, version string) {
	s.t.Helper()
	dir := filepath.Join(s.dir, "home", "plugins", "resource-"+name+"-v"+version)
	check(s.t, os.MkdirAll(dir, 0o777))
	check(s.t, os.Symlink(plugin.path(s.t), filepath.Join(dir, "pulumi-resource-"+name)))
}

func (s *stack) run(command ...string) []byte {
	s.t.Helper()
	return []byte(output(s.t, s.command(filepath.Join(s.dir, "project"), command...)))
}

// command passes on none of the caller's environment, which may name a real backend, a token or a collector.
func (s *stack) command(dir string, command ...string) *exec.Cmd {
	s.t.Helper()
	cmd := testkit.Command(s.t, dir, command[0], command[1:]...)
	cmd.Env = []string{
		"PATH=" + filepath.Join(s.dir, "bin"),
		"HOME=" + s.dir,
		"USER=test",
		"CLOUD=" + filepath.Join(s.dir, "cloud"),
		"SCHEMA=" + spotinst,
		"SCHEMAS=" + installData("schemas"),
		"PULUMI_HOME=" + filepath.Join(s.dir, "home"),
		"PULUMI_BACKEND_URL=file://" + filepath.Join(s.dir, "backend"),
		"PULUMI_CONFIG_PASSPHRASE=test",
		"PULUMI_SKIP_UPDATE_CHECK=true",
		"PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION=true",
		"PULUMI_DISABLE_REGISTRY_RESOLVE=true",
	}
	return cmd
}

// deploy runs up, preview or destroy for a node with the given description, and checks what changes.
func (s *stack) deploy(with deployer, operation, description string, want changes) {
	s.t.Helper()
	var got changes
	check(s.t, json.Unmarshal(s.run(slices.Concat(with, []string{operation, ".", description})...), &got))
	expect(s.t, operation+" with "+description, got, want)
}

// A resource is what the state holds that an SDK has a say in.
type resource struct {
	URN, ID, Provider       string
	Inputs, Outputs         map[string]any
	AdditionalSecretOutputs []string
}

// state returns the stack's resources by name.
func (s *stack) state(flags ...string) map[string]resource {
	s.t.Helper()
	var export struct {
		Deployment struct{ Resources []resource }
	}
	check(s.t, json.Unmarshal(s.run(append([]string{engine.path(s.t), "stack", "export", "--stack=dev"}, flags...)...), &export))
	resources := map[string]resource{}
	for _, r := range export.Deployment.Resources {
		resources[r.URN[strings.LastIndex(r.URN, "::")+2:]] = r
	}
	return resources
}

// cloud returns the nodes that the provider keeps, by the names of their files.
func (s *stack) cloud() map[string]any {
	s.t.Helper()
	nodes := map[string]any{}
	for name, text := range readTree(s.t, filepath.Join(s.dir, "cloud")) {
		nodes[name] = decode(s.t, text)
	}
	return nodes
}

func decode(t *testing.T, text string) (object map[string]any) {
	t.Helper()
	check(t, json.Unmarshal([]byte(text), &object))
	return object
}

// readTree returns the contents of the files in and below dir, by their paths.
func readTree(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	check(t, fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[path] = testkit.ReadFile(t, filepath.Join(dir, path))
		}
		return err
	}))
	return files
}

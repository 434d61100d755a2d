//go:build !bare

package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/reference"
)

const shed = "../../testdata/parity/shed.json"

// scratch holds the command and its cache. The tests run a real build, because a test binary
// does not record its modules' versions, which the command passes on to the programs that it compiles.
var scratch string

var runtimes = cmp.Or(os.Getenv("SDKFORGE_RUNTIMES"), "../../.tools")

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "parity-test-"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	if out, err := exec.Command("go", "build", "-ldflags=-s -w", "-o", scratch, ".").CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v\n%s", err, out))
	}
	m.Run()
}

type result struct {
	status         int
	stdout, stderr string
}

func (r result) String() string { return fmt.Sprintf("status %d\n%s%s", r.status, r.stdout, r.stderr) }

func execute(t *testing.T, args ...string) result {
	t.Helper()
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), filepath.Join(scratch, "sdkforge-parity"), args...)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	cmd.Env = append(os.Environ(), "SDKFORGE_RUNTIMES="+runtimes)
	if err := cmd.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		t.Fatal(err)
	}
	return result{cmd.ProcessState.ExitCode(), stdout.String(), stderr.String()}
}

func compare(t *testing.T, args ...string) result {
	t.Helper()
	return execute(t, append(args, "--cache", filepath.Join(scratch, "cache"))...)
}

func (r result) expect(t *testing.T, status int, texts ...string) {
	t.Helper()
	if r.status != status {
		t.Fatalf("want status %d, got %v", status, r)
	}
	words := strings.Join(strings.Fields(r.stdout+r.stderr), " ")
	for _, text := range texts {
		if !strings.Contains(words, text) {
			t.Errorf("want %q, got %v", text, r)
		}
	}
}

func write(t *testing.T, path, text string) string {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
		t.Fatal(err)
	}
	return path
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestVersionIsThatOfGoMod(t *testing.T) {
	for _, module := range []string{"pkg", "sdk"} {
		if want := "github.com/pulumi/pulumi/" + module + "/v3 v" + reference.Version + "\n"; !strings.Contains(read(t, "../../go.mod"), want) {
			t.Errorf("go.mod does not require %s", want)
		}
	}
}

func TestBadInput(t *testing.T) {
	empty := t.TempDir()
	list := write(t, filepath.Join(t.TempDir(), "list.tsv"), "# comment\nshed.json python api\n")
	for want, args := range map[string][]string{
		"name a schema":                  {},
		"nowhere.json: no such file":     {"nowhere.json"},
		"has no .json or .yaml file":     {empty},
		`unknown language "cobol"`:       {shed, "--language", "cobol"},
		"one.two":                        {shed, "--version", "one.two"},
		"--sdk takes one schema":         {shed, shed, "--sdk", empty},
		"list.tsv:2: expected five":      {shed, "--left-out", list},
		"--timeout cannot be negative":   {shed, "--timeout", "-1s"},
		"--overlays: ":                   {shed, "--overlays", "nowhere"},
		"--overlays takes one schema":    {shed, shed, "--overlays", empty},
		"--against takes one schema":     {shed, shed, "--against", empty},
		"--against is empty":             {shed, "--against", ""},
		"reading the project file":       {"--config", "nowhere.yaml"},
		"--refs: ":                       {shed, "--refs", "nowhere"},
		"npm install --prefix DIR @pulu": {shed, "--language", "nodejs", "--runtimes", empty},
	} {
		t.Run(want, func(t *testing.T) { compare(t, args...).expect(t, exitFailure, want) })
	}
}

const pallet = `{"name": "yard", "version": "1.0.0", "resources": {"yard:index:Pallet": {
	"inputProperties": {"crate": {"$ref": "/shed/v1.2.3/schema.json#/resources/shed:index:Crate"}},
	"properties": {"crate": {"$ref": "/shed/v1.2.3/schema.json#/resources/shed:index:Crate"}}}}}`

func TestOtherPackagesAndCasesLeftOut(t *testing.T) {
	dir := t.TempDir()
	schema := write(t, filepath.Join(dir, "schemas", "yard.json"), pallet)
	refs := filepath.Dir(write(t, filepath.Join(dir, "refs", "shed-1.2.3.json"), read(t, shed)))
	python := func(args ...string) result {
		return compare(t, append(args, filepath.Dir(schema), "--language", "python")...)
	}
	listing := func(message string) string {
		return write(t, filepath.Join(t.TempDir(), "list.tsv"), "schemas/yard.json\tpython,go\tapi\t"+message+"\tshed is private\n")
	}

	python("--refs", refs).expect(t, 0, "api python 1 0 0 0", "behaviour python 1 0 0 0", "serialization python 1 0 0 0")
	python().expect(t, exitFailure, `"shed"`, "--refs", "api python 0 0 0 1")
	python("--left-out", listing(`package "shed"`)).expect(t, 0, "left out: shed is private", "api python 0 0 1 0")
	python("--left-out", listing("another failure")).expect(t, exitFailure, `list.tsv:1: expected a failure that says "another failure"`)
	python("--left-out", listing(`package "shed"`), "--refs", refs).expect(t, exitFinding, "list.tsv:1:", "take it off this list")
}

func TestSchemasFromStandardInputAndGit(t *testing.T) {
	repository := t.TempDir()
	write(t, filepath.Join(repository, "schema.yaml"), "name: committed\n")
	script := `git init -q && git add . && git -c user.name=test -c user.email=test@example.com commit -qm first && rm schema.yaml
		"$0" reference HEAD:schema.yaml --language python -o . && echo 'name: piped' | "$0" reference - --language python -o .
		"$0" reference HEAD:other.yaml -o .`
	cmd := exec.CommandContext(t.Context(), "sh", "-c", script, filepath.Join(scratch, "sdkforge-parity"))
	cmd.Dir = repository
	out, _ := cmd.CombinedOutput()
	result{cmd.ProcessState.ExitCode(), "", string(out)}.expect(t, exitFailure, "HEAD:other.yaml is not in that revision")
	for _, name := range []string{"committed", "piped"} {
		if plugin := read(t, filepath.Join(repository, "python", "pulumi_"+name, "pulumi-plugin.json")); !strings.Contains(plugin, name) {
			t.Errorf("the plugin of %s is %s", name, plugin)
		}
	}
}

func TestReferenceWritesPulumisSDKs(t *testing.T) {
	out := t.TempDir()
	execute(t, "reference", shed, "-o", out, "--language", "nodejs,go", "--version", "v4.5.6").expect(t, 0)
	for file, want := range map[string]string{
		"nodejs/package.json":        `"version": "4.5.6"`,
		"nodejs/crate.ts":            "pulumi-language-nodejs",
		"go/shed/pulumi-plugin.json": `"version": "4.5.6"`,
	} {
		if !strings.Contains(read(t, filepath.Join(out, file)), want) {
			t.Errorf("%s does not have %s", file, want)
		}
	}
	if _, err := os.Stat(filepath.Join(out, "python")); err == nil {
		t.Error("Python was written, though it was not asked for")
	}
}

func TestAGeneratorThatDoesNotEndIsStopped(t *testing.T) {
	const endless = "../../testdata/cases/deep-shared-types/schema.json"
	compare(t, endless, "--language", "python", "--timeout", "1s").expect(t, exitFailure, "did not end within 1s", "api python 0 0 0 1")
}

func TestOverlaysReachBothGenerators(t *testing.T) {
	const schema, overlays = "../../testdata/parity/overlaid/schema.json", "../../testdata/parity/overlaid/overlays"
	compare(t, schema, "--api-only").expect(t, exitFailure, "is not defined")
	compare(t, schema, "--api-only", "--overlays", overlays).expect(t, 0, "api nodejs 1 0 0 0", "api python 1 0 0 0", "api go 1 0 0 0")

	out := t.TempDir()
	execute(t, "reference", schema, "--overlays", overlays, "-o", out).expect(t, 0)
	for _, file := range []string{"nodejs/store/size.ts", "python/pulumi_shed/store/labels.py", "go/shed/store/labels.go"} {
		if _, err := os.Stat(filepath.Join(out, file)); err != nil {
			t.Error(err)
		}
	}
}

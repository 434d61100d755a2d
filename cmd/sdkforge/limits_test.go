//go:build unix && !bare

package main

import (
	"context"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// limitedFiles are a provider's repository that is a Pulumi program as well.
var limitedFiles = map[string]string{
	"schema.json": `{"name": "shed", "version": "1.0.0", "resources": {"shed:index:Box": {"inputProperties": {"crate": {"$ref": "/yard/v1.0.0/schema.json#/resources/yard:index:Crate"}}}}}`,
	"sdkforge.yaml": "version: 1\nschema: schema.json\nlanguages: [nodejs]\nrefs: refs\nreadme: README.md\nlicense: LICENSE\noverlays: overlays\n" +
		"snapshot: api\npatches: {nodejs: patch.json}\npackages: {yard: {source: refs/yard-1.0.0.json}}\n",
	"refs/yard-1.0.0.json":     `{"name": "yard", "version": "1.0.0", "resources": {"yard:index:Crate": {}}}`,
	"README.md":                "A shed.",
	"LICENSE":                  "Yours.",
	"patch.json":               "[]",
	"overlays/nodejs/data.txt": "data",
	"overlays/nodejs/extra.ts": "export const extra = 1;",
	"Pulumi.yaml":              "name: app\nruntime: nodejs\n",
	"package.json":             "{}",
	"index.ts":                 `import "@pulumi/yard"`,
	"Makefile":                 "all:\n",
}

const impactOfYard = "impact refs/yard-1.0.0.json refs/yard-1.0.0.json"

// limitedRepository returns a folder with limitedFiles, and all that is generated from them.
func limitedRepository(t *testing.T) string {
	dir := t.TempDir()
	for name, text := range limitedFiles {
		testkit.WriteFile(t, filepath.Join(dir, name), text)
	}
	testkit.Run(t, dir, "git", "init", "-q")
	wantOutcome(t, dir, "generate", 0, "")
	return dir
}

// wantOutcome runs sdkforge with the rest of a shell's command line.
func wantOutcome(t *testing.T, dir, args string, status int, message string) {
	t.Helper()
	// The deadline only ends a run that hangs.
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, "bash", "-c", "exec sdkforge "+args)
	cmd.Dir = dir
	if out, err := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != status || !strings.Contains(string(out), message) {
		t.Errorf("%s: want status %d and %q, got %v:\n%.1000s", args, status, message, err, out)
	}
}

// inPlaceOf has put make something else at a path, until the test ends.
func inPlaceOf(t *testing.T, path string, put func(path string) error) {
	t.Helper()
	aside := filepath.Join(t.TempDir(), "aside")
	existed := os.Rename(path, aside) == nil
	t.Cleanup(func() {
		if succeed(t, os.RemoveAll(path)); existed {
			succeed(t, os.Rename(aside, path))
		}
	})
	succeed(t, put(path))
}

// sparse returns what makes a file that starts with a text, and takes no room on the disk for the rest.
func sparse(start string, size int64) func(string) error {
	return func(path string) error {
		if err := os.WriteFile(path, []byte(start), 0o666); err != nil {
			return err
		}
		return os.Truncate(path, size)
	}
}

func TestInputsHaveLimits(t *testing.T) {
	dir := limitedRepository(t)
	snapshots, _ := filepath.Glob(filepath.Join(dir, "api", "nodejs", "index.*"))
	if len(snapshots) != 1 {
		t.Fatalf("the snapshot has %q", snapshots)
	}
	for _, tt := range []struct {
		file, args, limit string
		// isFound marks a file that is not named on the command line, and that the command cannot do without.
		isFound bool
	}{
		{"schema.json", "validate", "512 MiB", true},
		{"refs/yard-1.0.0.json", "validate", "512 MiB", true},
		{"sdkforge.yaml", "validate", "4 MiB", true},
		{"patch.json", "validate", "64 MiB", true},
		{"sdkforge-keep.txt", "validate", "32 MiB", true},
		{"sdkforge-accept.txt", "review schema.json schema.json", "32 MiB", true},
		{"sdkforge-accept.txt", "lint", "32 MiB", true},
		{"README.md", "check", "16 MiB", true},
		{"LICENSE", "check", "16 MiB", true},
		{"overlays/nodejs/data.txt", "check", "16 MiB", true},
		{"sdk/nodejs/.sdkforge.json", "check", "128 MiB", false},
		{"sdk/nodejs/box.js", "check", "512 MiB", false},
		{"sdk/nodejs/box.js", "generate", "512 MiB", false},
		{"sdk/nodejs/extra.ts", "pack", "512 MiB", false},
		{"api/nodejs/" + filepath.Base(snapshots[0]), "snapshot", "512 MiB", false},
		{"Pulumi.yaml", "install", "4 MiB", true},
		{"package.json", "install", "4 MiB", true},
		{"index.ts", impactOfYard, "64 MiB", false},
		{"state.json", impactOfYard + " --stack state.json", "2 GiB", false},
		{"Makefile", "migrate", "64 MiB", false},
		{"go.mod", "migrate --language go", "512 MiB", false},
	} {
		path := filepath.Join(dir, tt.file)
		t.Run(tt.file, func(t *testing.T) {
			start, _ := os.ReadFile(path)
			inPlaceOf(t, path, sparse(string(start), 5<<30))
			wantOutcome(t, dir, tt.args, exitFailure, filepath.Base(tt.file))
			wantOutcome(t, dir, tt.args, exitFailure, "is larger than the limit of "+tt.limit)
			if !tt.isFound {
				return
			}
			for kind, put := range specialFiles {
				t.Run(kind, func(t *testing.T) {
					t.Chdir(filepath.Dir(path)) // A socket's whole path would be too long.
					inPlaceOf(t, filepath.Base(path), put)
					wantOutcome(t, dir, tt.args, exitFailure, tt.file+" is a "+kind+", not a regular file")
				})
			}
		})
	}
}

var specialFiles = map[string]func(path string) error{
	"pipe":   func(path string) error { return syscall.Mkfifo(path, 0o600) },
	"device": func(path string) error { return os.Symlink("/dev/zero", path) },
	"socket": func(path string) error {
		listener, err := net.ListenUnix("unix", &net.UnixAddr{Name: path})
		if err != nil {
			return err
		}
		listener.SetUnlinkOnClose(false)
		return listener.Close()
	},
}

func TestOverlaysHaveALimitTogether(t *testing.T) {
	dir := limitedRepository(t)
	for i := range 16 {
		succeed(t, sparse("", 16<<20)(filepath.Join(dir, "overlays", "nodejs", strconv.Itoa(i))))
	}
	wantOutcome(t, dir, "check", exitFailure, "overlays/nodejs is larger than the limit of 256 MiB")
}

func TestARevisionsFilesHaveLimits(t *testing.T) {
	dir := limitedRepository(t)
	succeed(t, sparse("", 33<<20)(filepath.Join(dir, "sdkforge-keep.txt")))
	testkit.Run(t, dir, "git", "add", "--all")
	tree := strings.TrimSpace(testkit.Run(t, dir, "git", "write-tree"))
	succeed(t, os.Remove(filepath.Join(dir, "sdkforge-keep.txt")))
	wantOutcome(t, dir, "validate "+tree+":schema.json", exitFailure, tree+":./sdkforge-keep.txt is larger than the limit of 32 MiB")
}

func TestNamedPipesAreRead(t *testing.T) {
	dir := limitedRepository(t)
	wantOutcome(t, dir, "check <(cat schema.json) --readme <(cat README.md) --keep /dev/null", exitOK, "")
	wantOutcome(t, dir, "check --readme <(echo Another.)", exitFinding, "+Another.")
	wantOutcome(t, dir, "check --readme <(yes)", exitFailure, "is larger than the limit of 16 MiB")
	wantOutcome(t, dir, "lint --accept /dev/stdin < <(yes)", exitFailure, "/dev/stdin is larger than the limit of 32 MiB")
}

func TestYAMLHasLimits(t *testing.T) {
	dir := limitedRepository(t)
	bomb := "a0: &a0 [x]\n"
	for _, name := range "bcdefghijkl" {
		bomb += string(name) + "0: &" + string(name) + "0 [" + strings.Repeat("*"+string(name-1)+"0, ", 10) + "]\n"
	}
	for _, file := range []string{"sdkforge.yaml", "Pulumi.yaml", "package.yaml"} {
		for text, message := range map[string]string{
			bomb:           "larger than the limit of 4 MiB, with its aliases written out",
			"a: &a [*a]\n": "nested more deeply than the limit of 64 levels",
			"a: " + strings.Repeat("[", 65) + strings.Repeat("]", 65): "nested more deeply than the limit of 64 levels",
		} {
			t.Run(file, func(t *testing.T) {
				if file == "package.yaml" {
					inPlaceOf(t, filepath.Join(dir, "package.json"), func(string) error { return nil })
				}
				inPlaceOf(t, filepath.Join(dir, file), func(path string) error { return os.WriteFile(path, []byte(limitedFiles[file]+text), 0o666) })
				wantOutcome(t, dir, "install", exitFailure, message)
			})
		}
	}
}

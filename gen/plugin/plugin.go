// Package plugin gets a schema from a provider, through "pulumi package get-schema".
package plugin

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/mod/semver"
)

// A Source is what "pulumi package get-schema" takes: NAME@VERSION, or an absolute path.
type Source string

// reference is strict, so that plugin:schema.json stays a file on a branch called "plugin",
// and so that a name cannot be an option or an address for the CLI.
var reference = regexp.MustCompile(`^plugin:([A-Za-z0-9][\w-]*)@v?(\d+\.\d+\.\d+[\w.+-]*)$`)

// Parse reports whether an argument is plugin:NAME@VERSION.
func Parse(arg string) (Source, bool) {
	m := reference.FindStringSubmatch(arg)
	if m == nil {
		return "", false
	}
	return Source(m[1] + "@" + m[2]), true
}

// programMarks open an ELF, a Mach-O (thin or universal) or a Windows executable, or a script.
var programMarks = []string{"\x7fELF", "\xcf\xfa\xed\xfe", "\xca\xfe\xba\xbe", "MZ\x90\x00", "#!/"}

// Detect reports whether an argument names a provider instead of a schema: plugin:NAME@VERSION, a program,
// or a folder with a PulumiPlugin.yaml. A file's mode does not count, since a schema is often executable by accident.
func Detect(arg string) (Source, bool) {
	if source, ok := Parse(arg); ok {
		return source, true
	}
	// What is named as a schema is never run: a pull request could put a script in its place.
	path, err := filepath.Abs(arg)
	if err != nil || slices.Contains([]string{".json", ".yaml", ".yml", ".gz"}, strings.ToLower(filepath.Ext(arg))) {
		return "", false
	}
	if _, err := os.Stat(filepath.Join(path, "PulumiPlugin.yaml")); err == nil {
		return Source(path), true
	}
	return Source(path), isProgram(path)
}

func isProgram(path string) bool {
	// Reading from a pipe, such as <(curl ...), would eat the start of the schema.
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	f, err := os.Open(path)
	if err != nil {
		return false
	}
	defer f.Close()
	start, _ := io.ReadAll(io.LimitReader(f, 4))
	return slices.ContainsFunc(programMarks, func(mark string) bool { return bytes.HasPrefix(start, []byte(mark)) })
}

// Schema runs the provider and returns its schema. Pulumi downloads a plugin that is not installed.
func (s Source) Schema(ctx context.Context) ([]byte, error) {
	if filepath.IsAbs(string(s)) {
		return s.run(ctx, "")
	}
	// Inside a project, Pulumi takes a name for a key of that project's "packages", and gives the version that it pins.
	outside, err := os.MkdirTemp("", "sdkforge-plugin-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(outside) }()
	out, err := s.run(ctx, outside)
	if err == nil {
		err = s.check(out)
	}
	return out, err
}

// check refuses what is not the schema of NAME@VERSION. Many providers' schemas have no version,
// and a prerelease's may have that of the release that it leads to.
func (s Source) check(out []byte) error {
	var got struct {
		Name    string `json:"name"`
		Version string `json:"version"`
	}
	if err := json.Unmarshal(out, &got, jsontext.AllowInvalidUTF8(true)); err != nil || got.Name == "" {
		return fmt.Errorf("\"pulumi package get-schema %s\" printed no schema, but %.60q", s, out)
	}
	name, version, _ := strings.Cut(string(s), "@")
	release, _, _ := strings.Cut(version, "-")
	is := func(version string) bool {
		return semver.Compare("v"+strings.TrimPrefix(got.Version, "v"), "v"+version) == 0
	}
	if got.Name != name || got.Version != "" && !is(version) && !is(release) {
		return fmt.Errorf("\"pulumi package get-schema %s\" gave the schema of %.80q\n"+
			"  a plugin of that name on the PATH, or a Pulumi project above %s, can take the place of the one that is asked for", s, strings.TrimSuffix(got.Name+"@"+got.Version, "@"), os.TempDir())
	}
	return nil
}

func (s Source) run(ctx context.Context, dir string) ([]byte, error) {
	cmd := exec.CommandContext(ctx, "pulumi", "package", "get-schema", string(s))
	cmd.Dir = dir
	// The provider is a child of the CLI, and may hold the pipes open after the CLI is killed.
	cmd.WaitDelay = time.Second
	out, err := cmd.Output()
	if err == nil {
		return out, nil
	}
	if errors.Is(err, exec.ErrNotFound) {
		return nil, fmt.Errorf("the schema of %s comes from the pulumi command, which is not on the PATH\n"+
			"  install Pulumi, or use a file that \"pulumi package get-schema %s\" wrote elsewhere", s, s)
	}
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && len(exit.Stderr) > 0 {
		err = fmt.Errorf("%w\n  %s", err, strings.ReplaceAll(strings.TrimSpace(string(exit.Stderr)), "\n", "\n  "))
	}
	return nil, fmt.Errorf("\"pulumi package get-schema %s\" failed: %w", s, err)
}

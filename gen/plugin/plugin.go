// Package plugin gets a schema from a provider, through the pulumi command.
package plugin

import (
	"bufio"
	"bytes"
	"context"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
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
	if err != nil || IsSchemaFile(arg) {
		return "", false
	}
	if _, err := os.Stat(filepath.Join(path, "PulumiPlugin.yaml")); err == nil {
		return Source(path), true
	}
	return Source(path), isProgram(path)
}

// IsSchemaFile reports whether a path ends as the name of a schema's file does.
func IsSchemaFile(path string) bool {
	return slices.Contains([]string{".json", ".yaml", ".yml", ".gz"}, strings.ToLower(filepath.Ext(path)))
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
	start, _ := bufio.NewReaderSize(f, 4).Peek(4)
	return slices.ContainsFunc(programMarks, func(mark string) bool { return bytes.HasPrefix(start, []byte(mark)) })
}

// Query returns the question for the provider's schema.
func (s Source) Query() Query {
	if filepath.IsAbs(string(s)) {
		return Query{Source: string(s), Dir: "."}
	}
	name, version, _ := strings.Cut(string(s), "@")
	return Query{Source: name, Version: version}
}

// Schema runs the provider and returns its schema. Pulumi downloads a plugin that is not installed.
func (s Source) Schema(ctx context.Context) ([]byte, error) { return s.Query().Schema(ctx) }

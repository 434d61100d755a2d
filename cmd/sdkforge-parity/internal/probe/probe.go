// Package probe defines what is asked of each language: to look at an SDK and state facts about it.
package probe

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/cache"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/scenario"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/step"
	"github.com/sdkforge/sdkforge/schema/input"
)

// Facts describe an SDK. A key is a public name, such as "compute.Disk", or a name
// and one of its members, such as "compute.Disk#size". No value is empty.
type Facts map[string]string

// A Result is what a probe saw.
type Result struct {
	Facts Facts `json:"facts"`
	// Errors say why the SDK does not compile or load. Facts may then be incomplete.
	Errors []string `json:"errors"`
	// Missing names the packages that a [SDK.Shipped] one imports and that are not installed.
	Missing []string `json:"missing"`
}

// SameAs starts the fact of a name that is only another path to a declaration. The key of that declaration follows.
const SameAs = "the same as "

// An SDK is a generated package on disk.
type SDK struct {
	Dir string
	// Hash stands for the content of Dir and of Needs.
	Hash string
	// Import is what a program imports to get the root module, which is in the folder Root of Dir.
	Import string
	Root   string
	// Needs are the SDKs of the packages that this one refers to. They are Pulumi's, unless this one is Shipped.
	Needs []*SDK
	// Reference is Pulumi's SDK of the same schema, which is this one on Pulumi's side.
	// Its files decide which import paths are examined.
	Reference *SDK
	// Shipped says that Reference is what a provider ships instead. Then only names matter,
	// and a package that cannot be found should be reported as missing, not as an error.
	Shipped bool
}

// A Prober examines the SDKs of one language. Its methods take many SDKs at once,
// because starting a compiler costs more than a small SDK does.
type Prober interface {
	// Identity changes whenever the same SDK might give another result.
	Identity() string
	// API states every public name, type and signature, and the package's metadata.
	API(ctx context.Context, sdks []*SDK) ([]Result, error)
	// Dialect says how to plan steps for the language.
	Dialect() scenario.Dialect
	// Drive takes each program's steps. If this machine can run none, the error is a [CannotRun].
	Drive(ctx context.Context, programs []Program) ([]step.Trace, error)
}

// CannotRun says why a prober that can state an SDK's API cannot run it, and what would let it.
// Behaviour then counts as not compared, and the other checks go on.
type CannotRun string

func (c CannotRun) Error() string { return string(c) }

// A Program is a list of steps to take with an SDK, against the engine at an address.
type Program struct {
	SDK    *SDK        `json:"-"`
	Engine string      `json:"engine"`
	Steps  []step.Step `json:"steps"`
}

// Closure returns the SDKs that s needs, directly or not, each after those that it needs.
func (s *SDK) Closure() []*SDK {
	var all []*SDK
	seen := map[string]bool{s.Import: true}
	var visit func(*SDK)
	visit = func(from *SDK) {
		for _, need := range from.Needs {
			if !seen[need.Import] {
				seen[need.Import] = true
				visit(need)
				all = append(all, need)
			}
		}
	}
	visit(s)
	return all
}

// Sources lists the files under Root that have the given extension, by their paths from there.
func (s *SDK) Sources(ext string) ([]string, error) {
	var names []string
	err := walk(filepath.Join(s.Dir, s.Root), func(name string) error {
		if strings.HasSuffix(name, ext) {
			names = append(names, name)
		}
		return nil
	})
	return names, err
}

// Read returns a file by its path from Root.
func (s *SDK) Read(name string) ([]byte, error) {
	return input.Generated.ReadFile(filepath.Join(s.Dir, s.Root, name))
}

// FindRoot returns the folder nearest to the top of dir that has a file of the given name. Of several, it
// prefers one with pulumi-plugin.json, which the SDKs of older generators lack.
func FindRoot(dir, file string) (string, error) {
	var folders, plugins []string
	err := walk(dir, func(name string) error {
		switch path.Base(name) {
		case file:
			folders = append(folders, path.Dir(name))
		case "pulumi-plugin.json":
			plugins = append(plugins, path.Dir(name))
		}
		return nil
	})
	if marked := slices.DeleteFunc(plugins, func(folder string) bool { return !slices.Contains(folders, folder) }); len(marked) > 0 {
		folders = marked
	}
	if err != nil || len(folders) == 0 {
		return "", cmp.Or(err, fmt.Errorf("it has no %s", file))
	}
	return slices.MinFunc(folders, func(a, b string) int { return strings.Count(a, "/") - strings.Count(b, "/") }), nil
}

// HashFolder returns a hash of the names and content of the files in dir.
func HashFolder(dir string) (string, error) {
	var parts []string
	err := walk(dir, func(name string) error {
		text, err := input.Generated.ReadFile(filepath.Join(dir, name))
		parts = append(parts, name, cache.Key(string(text)))
		return err
	})
	return cache.Key(parts...), err
}

func walk(dir string, visit func(name string) error) error {
	return fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return &fs.PathError{Op: "read", Path: dir, Err: err}
		case entry.Name() == "node_modules" && entry.IsDir():
			return fs.SkipDir
		case entry.IsDir():
			return nil
		}
		return visit(name)
	})
}

// WriteFiles writes files, whose paths have forward slashes, into dir.
func WriteFiles(dir string, files iter.Seq2[string, []byte]) error {
	made := ""
	for name, text := range files {
		name, err := filepath.Localize(filepath.ToSlash(filepath.Clean(name)))
		if err != nil {
			return err
		}
		path := filepath.Join(dir, name)
		if parent := filepath.Dir(path); parent != made {
			if err := os.MkdirAll(parent, 0o755); err != nil {
				return err
			}
			made = parent
		}
		if err := os.WriteFile(path, text, 0o644); err != nil {
			return err
		}
	}
	return nil
}

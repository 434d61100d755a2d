package golang

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"sync"

	"golang.org/x/tools/go/gcexportdata"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/cache"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/reference"
	"github.com/sdkforge/sdkforge/gen/child"
)

const (
	modulePath  = "parity.invalid"
	runtimePath = "github.com/pulumi/pulumi/sdk/v3"
)

// imports is the module's only file. It has what SDKs import, so that the go command completes go.mod for that.
const imports = `package imports

import (
	_ "` + runtimePath + `/go/pulumi"
	_ "` + runtimePath + `/go/pulumi/config"
	_ "` + runtimePath + `/go/pulumi/internals"
	_ "` + runtimePath + `/go/pulumix"
)
`

// A module is a Go module in the cache that requires Pulumi's runtime.
type module struct {
	program string
	cache   *cache.Cache
	// work takes the temporary files of the go command, which it leaves behind when it is killed.
	work string

	mu       sync.Mutex
	dir      string
	exports  map[string]string
	fset     *token.FileSet
	packages map[string]*types.Package
}

func newModule(program string, setting probe.Setting) *module {
	return &module{program: program, cache: setting.Cache, work: setting.Work, fset: token.NewFileSet(), packages: map[string]*types.Package{}}
}

// requirements returns a go.mod and a go.sum with the versions that this command was built
// with. Whoever built it then has the runtime downloaded, and much of it compiled.
func requirements() (mod, sum string) {
	mod = fmt.Sprintf("module %s\n\ngo 1.26\n\nrequire %s v%s\n", modulePath, runtimePath, reference.Version)
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, dep := range info.Deps {
			if dep.Sum != "" {
				mod += fmt.Sprintf("require %s %s\n", dep.Path, dep.Version)
				sum += fmt.Sprintf("%s %s %s\n", dep.Path, dep.Version, dep.Sum)
			}
		}
	}
	return mod, sum
}

// folder returns the module's folder, and makes it on first use.
func (m *module) folder(ctx context.Context) (string, error) {
	mod, sum := requirements()
	return m.cache.Folder(cache.Key("go module", mod, imports), func(dir string) error {
		for name, text := range map[string]string{"go.mod": mod, "go.sum": sum, "imports.go": imports} {
			if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
				return err
			}
		}
		_, err := m.run(ctx, dir, "list", "-mod=mod", "-deps", ".")
		return err
	})
}

func (m *module) run(ctx context.Context, dir string, args ...string) ([]byte, error) {
	var stderr bytes.Buffer
	// With -trimpath, Go's build cache holds a package once, whichever folder it is compiled in.
	cmd := child.Command(ctx, m.program, append([]string{args[0], "-trimpath"}, args[1:]...)...)
	cmd.Dir, cmd.Stderr, cmd.Env = dir, &stderr, append(os.Environ(), "GOWORK=off", "GOTMPDIR="+m.work)
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w\n%s", args[0], err, bytes.TrimSpace(stderr.Bytes()))
	}
	return out, nil
}

// list compiles the runtime and the given packages, and notes where their export data is.
func (m *module) list(ctx context.Context, patterns ...string) error {
	out, err := m.run(ctx, m.dir, append([]string{"list", "-e", "-deps", "-export", "-f", "{{.ImportPath}} {{.Export}}"}, patterns...)...)
	for line := range strings.Lines(string(out)) {
		path, file, _ := strings.Cut(strings.TrimRight(line, "\r\n"), " ")
		m.exports[path] = file
	}
	return err
}

// prepare makes [module.Import] ready for use.
func (m *module) prepare(ctx context.Context) (err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.exports != nil {
		return nil
	}
	if m.dir, err = m.folder(ctx); err != nil {
		return err
	}
	m.exports = map[string]string{}
	err = m.list(ctx, ".")
	if err == nil && m.exports[runtimePath+"/go/pulumi"] == "" {
		_, err = m.run(ctx, m.dir, "build", runtimePath+"/go/pulumi")
	}
	if err != nil {
		m.exports = nil
	}
	return err
}

// Import returns a package of the standard library, or of Pulumi's runtime and what that requires.
func (m *module) Import(ctx context.Context, path string) (*types.Package, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if path == "unsafe" {
		return types.Unsafe, nil
	}
	if pkg := m.packages[path]; pkg != nil && pkg.Complete() {
		return pkg, nil
	}
	if _, listed := m.exports[path]; !listed {
		if err := m.list(ctx, "--", path); err != nil {
			return nil, err
		}
	}
	if m.exports[path] == "" {
		return nil, fmt.Errorf("no SDK has the package %s", path)
	}
	file, err := os.Open(m.exports[path])
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := gcexportdata.NewReader(bufio.NewReader(file)) //nolint:staticcheck // It reads what "go list -export" names.
	if err != nil {
		return nil, err
	}
	return gcexportdata.Read(data, m.fset, m.packages, path)
}

// Package python examines Python SDKs by importing them.
package python

import (
	"context"
	"embed"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/cache"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
)

//go:embed scripts/*.py
var scripts embed.FS

// A Prober is a [probe.Prober].
type Prober struct {
	python   runtime
	work     string
	identity string
}

func newProber(ctx context.Context, setting probe.Setting) (probe.Prober, error) {
	python, err := findRuntime(ctx, setting.Runtimes)
	if err != nil {
		return nil, err
	}
	hash, err := probe.Unpack(setting.Work, scripts)
	return &Prober{python, setting.Work, cache.Key(hash, python.Versions)}, err
}

// Identity implements [probe.Prober].
func (p *Prober) Identity() string { return p.identity }

// An installation is a package by its name, and the folders of its SDK and of those that it needs.
type installation struct {
	Name    string   `json:"name"`
	Folders []string `json:"folders"`
}

func install(sdk *probe.SDK) installation {
	folders := []string{sdk.Dir}
	for _, need := range sdk.Closure() {
		folders = append(folders, need.Dir)
	}
	return installation{sdk.Import, folders}
}

type apiJob struct {
	installation
	Modules []string `json:"modules"`
	Shipped bool     `json:"shipped"`
}

// API implements [probe.Prober].
func (p *Prober) API(ctx context.Context, sdks []*probe.SDK) ([]probe.Result, error) {
	jobs := make([]apiJob, len(sdks))
	for i, sdk := range sdks {
		files, err := sdk.Reference.Sources(".py")
		if err != nil {
			return nil, err
		}
		jobs[i].installation, jobs[i].Shipped = install(sdk), sdk.Shipped
		for _, file := range files {
			if module := moduleOf(file); !strings.Contains(module, "._") {
				jobs[i].Modules = append(jobs[i].Modules, module)
			}
		}
		slices.Sort(jobs[i].Modules)
	}
	return probe.Run[probe.Result](ctx, p.work, p.command("api.py"), jobs)
}

func (p *Prober) command(script string) []string {
	// No bytecode is written, since neither the cache's entries nor the user's SDK may change.
	return []string{p.python.Program, "-B", filepath.Join(p.work, "scripts", script)}
}

// moduleOf returns what follows the package's name in a file's module: "", ".compute", ".compute.disk".
func moduleOf(file string) string {
	module := strings.TrimSuffix(path.Join("/", strings.TrimSuffix(file, ".py")), "/__init__")
	return strings.ReplaceAll(module, "/", ".")
}

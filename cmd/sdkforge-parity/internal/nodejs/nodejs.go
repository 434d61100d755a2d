// Package nodejs examines Node.js SDKs with the TypeScript compiler, and by loading them.
package nodejs

import (
	"context"
	"embed"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/cache"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
)

//go:embed scripts/*.js
var scripts embed.FS

// A Prober is a [probe.Prober].
type Prober struct {
	node     runtime
	cache    *cache.Cache
	work     string
	identity string
}

func newProber(ctx context.Context, setting probe.Setting) (probe.Prober, error) {
	node, err := findRuntime(ctx, setting.Runtimes)
	if err != nil {
		return nil, err
	}
	work := setting.Work
	hash, err := probe.Unpack(work, scripts)
	if err != nil {
		return nil, err
	}
	// The scripts and every project are below work, so all find the same runtime there.
	err = os.Symlink(node.Modules, filepath.Join(work, "node_modules"))
	return &Prober{node, setting.Cache, work, cache.Key(hash, node.Versions)}, err
}

// Identity implements [probe.Prober].
func (p *Prober) Identity() string { return p.identity }

// projectPath matches the part of a path that is different in each run.
var projectPath = regexp.MustCompile(`[^"' ]*/project-\d+/node_modules/`)

type apiJob struct {
	Project string   `json:"project"`
	Name    string   `json:"name"`
	Modules []string `json:"modules"`
	Shipped bool     `json:"shipped"`
}

// API implements [probe.Prober].
func (p *Prober) API(ctx context.Context, sdks []*probe.SDK) ([]probe.Result, error) {
	projects, err := p.install(ctx, sdks)
	if err != nil {
		return nil, err
	}
	jobs := make([]apiJob, len(sdks))
	for i, sdk := range sdks {
		modules, err := p.importPaths(sdk.Reference)
		if err != nil {
			return nil, err
		}
		jobs[i] = apiJob{projects[i].dir, sdk.Import, modules, sdk.Shipped}
	}
	results, err := probe.Run[probe.Result](ctx, p.work, p.command("api.js"), jobs)
	for i := range results {
		// Errors in the sources would only be repeated by those in their declarations.
		if built := projects[i].built; sdks[i].Shipped {
			// An error that both sides have must not hide that only ours fails to load.
			results[i].Errors, results[i].Missing = append(built.Errors, results[i].Errors...), append(built.Missing, results[i].Missing...)
		} else if len(built.Errors) > 0 {
			results[i].Errors = built.Errors
		}
		for j, text := range results[i].Errors {
			results[i].Errors[j] = projectPath.ReplaceAllString(text, "")
		}
	}
	return results, err
}

func (p *Prober) command(script string) []string {
	// Packages are links into the cache, and must look for what they need beside the link.
	return []string{
		p.node.Program, "--preserve-symlinks", "--preserve-symlinks-main", "--max-old-space-size=8192",
		"--max-semi-space-size=64", filepath.Join(p.work, "scripts", script),
	}
}

// importPaths lists what may follow the package's name in an import: "", "/compute", "/compute/disk".
func (p *Prober) importPaths(reference *probe.SDK) ([]string, error) {
	dir := reference.Dir
	if reference.Shipped {
		// Only what is compiled is published, and a provider may keep its tests beside its sources.
		dir, _ = p.published(reference, true)
	}
	files, err := (&probe.SDK{Dir: dir}).Sources(".ts")
	var paths []string
	for _, file := range files {
		if path := importPath(file); path != "/utilities" {
			paths = append(paths, path)
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths), err
}

func importPath(file string) string {
	return strings.TrimSuffix(path.Join("/", strings.TrimSuffix(strings.TrimSuffix(file, ".d.ts"), ".ts")), "/index")
}

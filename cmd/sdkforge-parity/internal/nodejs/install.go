package nodejs

import (
	"context"
	"os"
	"path/filepath"
	"slices"

	"github.com/go-json-experiment/json"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/cache"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
)

// A project is a folder whose node_modules has an SDK, as it would be published, and all that it needs.
type project struct {
	dir string
	// built has the compiler's errors and the packages that it missed, for an SDK that had to be compiled.
	built probe.Result
}

// errorsFile is where build.js leaves the compiler's errors, inside the package.
const errorsFile = "errors.json"

func (p *Prober) install(ctx context.Context, sdks []*probe.SDK) ([]project, error) {
	if err := p.compile(ctx, sdks, true); err != nil {
		return nil, err
	}
	projects := make([]project, len(sdks))
	for i, sdk := range sdks {
		dir, _ := p.published(sdk, true)
		if dir != sdk.Dir {
			text, err := os.ReadFile(filepath.Join(dir, errorsFile))
			if err == nil {
				err = json.Unmarshal(text, &projects[i].built)
			}
			if err != nil {
				return nil, err
			}
		}
		var err error
		if projects[i].dir, err = p.link(sdk, dir); err != nil {
			return nil, err
		}
	}
	return projects, nil
}

// published returns the folder with an SDK's .js and .d.ts files, and whether they are there yet.
func (p *Prober) published(sdk *probe.SDK, checked bool) (string, bool) {
	// Pulumi's SDK always has this file. Ours has it if there are overlays to compile.
	if _, err := os.Stat(filepath.Join(sdk.Dir, "tsconfig.json")); err != nil {
		return sdk.Dir, true
	}
	return p.cache.Find(p.buildKey(sdk, checked))
}

func (p *Prober) buildKey(sdk *probe.SDK, checked bool) string {
	parts := []string{"nodejs build", p.node.Versions, sdk.Hash}
	for _, name := range []string{"build.js", "compiler.js"} {
		text, _ := scripts.ReadFile("scripts/" + name) // It is embedded.
		parts = append(parts, string(text))
	}
	if checked {
		parts = append(parts, "checked")
	}
	return cache.Key(parts...)
}

// packages returns, by their names, the folders of the SDKs that sdk needs, and dir as that of sdk itself.
func (p *Prober) packages(sdk *probe.SDK, dir string) map[string]string {
	packages := map[string]string{sdk.Import: dir}
	for _, need := range sdk.Closure() {
		packages[need.Import], _ = p.published(need, false)
	}
	return packages
}

// link makes a project in which dir is the package of sdk.
func (p *Prober) link(sdk *probe.SDK, dir string) (string, error) {
	project, err := os.MkdirTemp(p.work, "project-")
	if err != nil {
		return "", err
	}
	for name, target := range p.packages(sdk, dir) {
		path := filepath.Join(project, "node_modules", name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return "", err
		}
		if err := os.Symlink(target, path); err != nil {
			return "", err
		}
	}
	return project, nil
}

type buildJob struct {
	Source  string `json:"source"`
	Out     string `json:"out"`
	Checked bool   `json:"checked"`
	Shipped bool   `json:"shipped"`
}

// compile runs tsc, as a provider's pipeline does, on the SDKs that are TypeScript
// sources and on those that they need. The latter are not type-checked.
func (p *Prober) compile(ctx context.Context, sdks []*probe.SDK, checked bool) error {
	if len(sdks) == 0 {
		return nil
	}
	var needs []*probe.SDK
	for _, sdk := range sdks {
		needs = append(needs, sdk.Needs...)
	}
	if err := p.compile(ctx, needs, false); err != nil {
		return err
	}
	var jobs []buildJob
	var keys []string
	for _, sdk := range sdks {
		key := p.buildKey(sdk, checked)
		if _, done := p.published(sdk, checked); done || slices.Contains(keys, key) {
			continue
		}
		project, err := p.link(sdk, sdk.Dir)
		if err != nil {
			return err
		}
		out, err := p.cache.Stage()
		if err != nil {
			return err
		}
		defer os.RemoveAll(out)
		jobs = append(jobs, buildJob{filepath.Join(project, "node_modules", sdk.Import), out, checked, sdk.Shipped})
		keys = append(keys, key)
	}
	_, err := probe.Run[struct{}](ctx, p.work, p.command("build.js"), jobs)
	for i := 0; i < len(jobs) && err == nil; i++ {
		_, err = p.cache.Commit(jobs[i].Out, keys[i])
	}
	return err
}

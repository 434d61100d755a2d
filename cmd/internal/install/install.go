// Package install plans the local SDKs of a Pulumi project: it finds the project, gets its packages' schemas,
// and works out each SDK and the links to them. It writes nothing into the project.
package install

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/cmd/internal/link"
	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/plugin"
	"github.com/sdkforge/sdkforge/gen/project"
	"github.com/sdkforge/sdkforge/gen/usage"
	"github.com/sdkforge/sdkforge/schema"
)

// Folder is where a project keeps its local SDKs.
const Folder = "sdks"

// A Plan is all that a project's SDKs are to be.
type Plan struct {
	// Dir is the project's folder.
	Dir  string
	SDKs []*SDK

	program *program
}

// An SDK is that of one package.
type SDK struct {
	*gen.SDKs
	Package *schema.Package
	// Notes say why a subset holds more or less than may be expected.
	Notes []string
	// Changed is for the caller to set, once it knows that the SDK's files differ from those in its folder.
	Changed bool
}

// Out returns the folder that each of the SDKs is written into.
func (p *Plan) Out() string { return filepath.Join(p.Dir, Folder) }

// Prepare plans the SDKs of the project that the working folder is in: those with these keys, or all if there is none.
func Prepare(ctx context.Context, keys []string, cache *plugin.Cache) (*Plan, error) {
	p, err := findProgram()
	if err != nil {
		return nil, err
	}
	settings, err := project.FindIn(p.dir)
	if err != nil {
		return nil, err
	}
	settings = cmp.Or(settings, &project.File{})
	all, err := listEntries(p, settings)
	if err != nil {
		return nil, err
	}
	plan := &Plan{Dir: p.dir, program: p}
	if len(all) == 0 && len(keys) == 0 {
		return plan, nil
	}
	chosen, err := choose(all, keys)
	if err != nil {
		return nil, err
	}
	loaded, err := loadNeeded(chosen, all, cache, settings.Refs)
	if err != nil {
		return nil, err
	}

	shared := settings.Options()
	scanned := usage.Program{Dir: p.dir, Main: p.main, Language: p.language, Options: p.options}
	requests := make([]usage.Request, len(loaded))
	for i, e := range loaded {
		// The file's other keys are about the SDKs that the project publishes.
		opts := gen.Options{Languages: []string{p.language}, Only: e.only, MinPulumi: shared.MinPulumi, NoNestedSecrets: shared.NoNestedSecrets}
		requests[i] = usage.Request{Package: e.pkg, Options: opts}
		scanned.Skip = append(scanned.Skip, folderOf(e.pkg))
	}
	choices, err := usage.Choose(ctx, scanned, requests)
	if err != nil {
		return nil, err
	}
	for i, e := range loaded {
		if !slices.Contains(chosen, e) {
			continue
		}
		opts := requests[i].Options
		opts.Only = choices[i].Only
		sdks, err := gen.Generate(e.pkg, opts)
		if err != nil {
			return nil, fmt.Errorf("the package %s: %w", e.key, err)
		}
		plan.SDKs = append(plan.SDKs, &SDK{SDKs: sdks, Package: e.pkg, Notes: choices[i].Warnings})
	}
	return plan, nil
}

// loadNeeded loads the chosen entries, and returns those that it has loaded. That is all of them if the others have a say:
// a reference may lead to one of them, and a subset has to hold what they refer to.
func loadNeeded(chosen, all []*entry, cache *plugin.Cache, refs string) ([]*entry, error) {
	if len(chosen) < len(all) && !slices.ContainsFunc(chosen, func(e *entry) bool { return len(e.only) > 0 }) {
		var others tripwire
		err := load(chosen, cache, schema.Options{Fetcher: &others})
		if !others.isNeeded && (err != nil || !slices.ContainsFunc(chosen, func(e *entry) bool { return len(e.pkg.Dependencies) > 0 })) {
			return chosen, err
		}
	}
	return all, load(all, cache, schema.Options{Refs: refs, Fetcher: cache})
}

// A tripwire is a fetcher that only notes that another package is needed.
type tripwire struct{ isNeeded bool }

func (t *tripwire) Fetch(schema.Dependency, string) (schema.Input, error) {
	t.isNeeded = true
	return schema.Input{}, errors.ErrUnsupported
}

func folderOf(pkg *schema.Package) string { return Folder + "/" + pkg.InstalledFolder() }

// Links returns the edits that make the program depend on the SDKs, and what the user runs after them.
func (p *Plan) Links() (link.Plan, error) {
	sdks := make([]link.SDK, len(p.SDKs))
	for i, sdk := range p.SDKs {
		sdks[i] = link.SDK{Dir: folderOf(sdk.Package), Files: map[string][]byte{}, Changed: sdk.Changed}
		for name, contents := range sdk.FilesWhere(isManifest) {
			sdks[i].Files[path.Base(name)] = contents
		}
	}
	return link.Link(link.Project{Dir: p.Dir, Main: p.program.main, Language: p.program.language, Options: p.program.options}, sdks)
}

// isManifest leaves out the sources, of which a flat SDK has thousands at its top.
func isManifest(name string) bool {
	return !strings.Contains(name, "/") && !slices.Contains([]string{".js", ".ts", ".cs", ".go"}, path.Ext(name))
}

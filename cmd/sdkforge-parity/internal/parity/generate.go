package parity

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/cache"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/reference"
	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/schema/input"
)

// A refusal is an error that is about the schema, not about the machine.
type refusal struct{ error }

// load reads a pair's schema as sdkforge does, with the project's patch for its language.
func (r *runner) load(p *pair) error {
	patches, err := r.Project.ReadPatches()
	if err == nil {
		p.loaded, err = schema.Parse(p.Schema, p.Text, schema.Options{Refs: r.Refs, AllowUndefined: r.Generate.Overlays != "", Patches: patches})
	}
	if err != nil {
		return fmt.Errorf("sdkforge refuses the schema:\n%w", err)
	}
	p.pkg = p.loaded.For(p.language.Name)
	return nil
}

// theirSDK returns Pulumi's SDK of a pair's schema, which gets the same patch.
func (r *runner) theirSDK(ctx context.Context, p *pair) (*probe.SDK, error) {
	c := p.Case
	if p.pkg != p.loaded {
		patch, err := input.Patch.ReadFile(r.Project.Patches[p.language.Name])
		if err == nil {
			c.Schema += ".json"
			c.Text, err = reference.Patch(c.Text, patch)
		}
		if err != nil {
			return nil, fmt.Errorf("applying %s for Pulumi's generator: %w", r.Project.Patches[p.language.Name], err)
		}
	}
	return r.pulumiSDK(ctx, c, r.version(p.pkg), p.language, nil)
}

// pulumiSDK returns Pulumi's SDK of a schema from the cache. above lists the schemas that led to this one.
func (r *runner) pulumiSDK(ctx context.Context, c Case, version string, language *toolchain, above []string) (*probe.SDK, error) {
	program, err := language.install()
	if err != nil {
		return nil, fmt.Errorf("building Pulumi's generator for %s: %w", language.Name, err)
	}
	src := reference.Source{Name: c.Schema, Text: c.Text, Version: version, Refs: r.Refs, Program: program}
	parts := []string{"sdk", language.Generator.Version, program, language.Name, version, filepath.Ext(c.Schema), string(c.Text), r.refsHash}
	if len(above) == 0 {
		src.Overlays = language.overlays
		for _, name := range slices.Sorted(maps.Keys(src.Overlays)) {
			parts = append(parts, name, string(src.Overlays[name]))
		}
	}
	key := cache.Key(parts...)
	dir, err := r.cache.Folder(key, func(dir string) error {
		return delegate(ctx, order{src, language.Name, dir, cmp.Or(r.Timeout, defaultTimeout(len(c.Text)))})
	})
	if err != nil {
		return nil, err
	}
	var stored reference.SDK
	text, err := input.Generated.ReadFile(filepath.Join(dir, "sdk.json"))
	if err := cmp.Or(err, json.Unmarshal(text, &stored)); err != nil {
		return nil, fmt.Errorf("the cache is damaged, delete %s: %w", dir, err)
	}
	sdk := &probe.SDK{Dir: filepath.Join(dir, "files"), Hash: key, Import: stored.Import, Root: stored.Root}
	sdk.Reference = sdk
	for _, ref := range stored.Refs {
		if slices.Contains(above, ref.File) {
			continue
		}
		text, err := input.Schema.ReadFile(filepath.Join(r.Refs, ref.File))
		if err != nil {
			return nil, err
		}
		need, err := r.pulumiSDK(ctx, Case{Schema: ref.File, Text: text}, ref.Version, language, append(above, ref.File))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", ref.File, err)
		}
		sdk.Needs = append(sdk.Needs, need)
	}
	return sdk, nil
}

// ourSDK generates our SDK. It is used with Pulumi's SDKs of other packages, since those are what is published.
func (r *runner) ourSDK(c Case, pkg *schema.Package, language *toolchain, theirs *probe.SDK) (sdk *probe.SDK, err error) {
	ours := *theirs
	if c.SDK != "" {
		ours.Dir, err = filepath.Abs(filepath.Join(c.SDK, language.Name))
	} else {
		ours.Dir, err = r.generate(pkg, language.Name)
	}
	if err != nil {
		return nil, err
	}
	if language.OurRoot != nil {
		ours.Root = language.OurRoot(&ours)
	}
	hash, err := probe.HashFolder(ours.Dir)
	ours.Hash = cache.Key(hash, ours.Root, theirs.Hash)
	return &ours, err
}

func (r *runner) generate(pkg *schema.Package, language string) (string, error) {
	opts := r.Generate
	opts.Languages, opts.Version = []string{language}, r.version(pkg)
	return r.write(pkg, opts)
}

// write generates the SDK of one language into a new folder.
func (r *runner) write(pkg *schema.Package, opts gen.Options) (string, error) {
	language := opts.Languages[0]
	sdks, err := gen.Generate(pkg, opts)
	if err != nil {
		return "", refusal{err}
	}
	dir, err := os.MkdirTemp(r.work, "sdk-")
	if err != nil {
		return "", err
	}
	return dir, probe.WriteFiles(dir, func(yield func(string, []byte) bool) {
		for name, text := range sdks.Files() {
			if rest, ok := strings.CutPrefix(name, language+"/"); ok && !yield(rest, text) {
				return
			}
		}
	})
}

// version is the one version that both generators stamp.
func (r *runner) version(pkg *schema.Package) string {
	return cmp.Or(r.Generate.Version, pkg.Version, "0.0.0")
}

package parity

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/cache"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/reference"
	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/schema"
)

// A refusal is an error that is about the schema, not about the machine.
type refusal struct{ error }

// pulumiSDK returns Pulumi's SDK of a schema from the cache. above lists the schemas that led to this one.
func (r *runner) pulumiSDK(ctx context.Context, c Case, version, language string, above []string) (*probe.SDK, error) {
	src := reference.Source{Name: c.Schema, Text: c.Text, Version: version, Refs: r.Refs}
	parts := []string{"sdk", reference.Version, language, version, filepath.Ext(c.Schema), string(c.Text), r.refsHash}
	if len(above) == 0 && r.Overlays != "" {
		src.Overlays, parts = r.Overlays, append(parts, r.overlaysHash)
	}
	key := cache.Key(parts...)
	dir, err := r.cache.Folder(key, func(dir string) error {
		return delegate(ctx, order{src, language, dir, cmp.Or(r.Timeout, defaultTimeout(len(c.Text)))})
	})
	if err != nil {
		return nil, err
	}
	var stored reference.SDK
	text, err := os.ReadFile(filepath.Join(dir, "sdk.json"))
	if err := cmp.Or(err, json.Unmarshal(text, &stored)); err != nil {
		return nil, fmt.Errorf("the cache is damaged, delete %s: %w", dir, err)
	}
	sdk := &probe.SDK{Dir: filepath.Join(dir, "files"), Hash: key, Import: stored.Import, Root: stored.Root}
	sdk.Reference = sdk
	for _, ref := range stored.Refs {
		if slices.Contains(above, ref.File) {
			continue
		}
		text, err := os.ReadFile(filepath.Join(r.Refs, ref.File))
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
func (r *runner) ourSDK(c Case, pkg *schema.Package, language string, theirs *probe.SDK) (sdk *probe.SDK, err error) {
	ours := *theirs
	if c.SDK != "" {
		ours.Dir, err = filepath.Abs(filepath.Join(c.SDK, language))
	} else {
		ours.Dir, err = r.generate(pkg, language)
	}
	if err != nil {
		return nil, err
	}
	// Where Pulumi's folder lacks the dashes of its import path, ours has them: see go-root-folder in docs/differences.md.
	if dashed := path.Base(ours.Import); language == "go" && strings.ReplaceAll(dashed, "-", "") == ours.Root {
		if _, err := os.Stat(filepath.Join(ours.Dir, dashed)); err == nil {
			ours.Root = dashed
		}
	}
	hash, err := probe.HashFolder(ours.Dir)
	ours.Hash = cache.Key(hash, ours.Root, theirs.Hash)
	return &ours, err
}

func (r *runner) generate(pkg *schema.Package, language string) (string, error) {
	sdks, err := gen.Generate(pkg, gen.Options{Languages: []string{language}, Version: r.version(pkg), Overlays: r.Overlays})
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
func (r *runner) version(pkg *schema.Package) string { return cmp.Or(r.Version, pkg.Version, "0.0.0") }

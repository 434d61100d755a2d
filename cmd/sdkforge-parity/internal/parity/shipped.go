package parity

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/cache"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/schema/input"
)

// compareShipped holds our SDK to the one that a provider ships. Whatever stops it is
// an obstacle in the outcome, so that the other languages are still compared.
func (r *runner) compareShipped(ctx context.Context, c Case, language *toolchain) (Outcome, error) {
	p := &pair{Case: c, language: language}
	outcome := p.outcome(Names)
	results, err := r.examineShipped(ctx, p)
	if err != nil {
		outcome.Obstacle = err.Error()
		return outcome, ctx.Err()
	}
	return p.losses(results[0], results[1]), nil
}

func (r *runner) examineShipped(ctx context.Context, p *pair) (_ []probe.Result, err error) {
	if p.language.missing != nil {
		return nil, p.language.missing
	}
	if err := r.load(p); err != nil {
		return nil, err
	}
	if p.theirs, err = r.open(p, filepath.Join(r.Against, p.language.Name)); err != nil {
		return nil, err
	}
	ours := filepath.Join(p.SDK, p.language.Name)
	if p.SDK == "" {
		if ours, err = r.generate(p.loaded, p.language.Name); err != nil {
			return nil, fmt.Errorf("sdkforge gives no SDK:\n%w", err)
		}
	}
	if p.ours, err = r.open(p, ours); err != nil {
		return nil, fmt.Errorf("sdkforge's SDK: %w", err)
	}
	if p.language.Shipped.Locate == nil {
		if p.theirs.Needs, err = r.needsOf(p.pkg, p.language.Name, nil); err != nil {
			return nil, err
		}
		p.ours.Needs = p.theirs.Needs
	}
	p.theirs.Reference, p.ours.Reference = p.theirs, p.theirs
	return p.language.prober.API(ctx, []*probe.SDK{p.theirs, p.ours})
}

// open describes a copy of the SDK in a folder.
func (r *runner) open(p *pair, dir string) (sdk *probe.SDK, err error) {
	sdk = &probe.SDK{Shipped: true}
	if sdk.Dir, err = r.copyShipped(dir, p.language.Shipped.Ignored); err != nil {
		return nil, err
	}
	hash, err := probe.HashFolder(sdk.Dir)
	if err != nil {
		return nil, err
	}
	// What is built from it must not be found by a later run, for which a missing package may have been installed.
	sdk.Hash = cache.Key("shipped", hash, r.work)
	if locate := p.language.Shipped.Locate; locate != nil {
		sdk.Import, sdk.Root, err = locate(dir)
	}
	return sdk, err
}

// needsOf generates the SDKs of the packages that one refers to. They only have to let both sides compile, so they are
// ours: Pulumi's generators are slow, and that for Java would have to be built first. above are the packages that led here.
func (r *runner) needsOf(pkg *schema.Package, language string, above []*schema.Package) (needs []*probe.SDK, err error) {
	for _, other := range pkg.Imports {
		if slices.Contains(above, other) {
			continue
		}
		need := &probe.SDK{Import: other.Name}
		if need.Dir, err = r.write(other, gen.Options{Languages: []string{language}, TrustOverlays: true}); err != nil {
			return nil, fmt.Errorf("the SDK of %s: %w", other.Name, err)
		}
		if need.Needs, err = r.needsOf(other, language, append(above, pkg)); err != nil {
			return nil, err
		}
		needs = append(needs, need)
	}
	return needs, nil
}

// copyShipped copies an SDK's sources, without the folders at its top that are ignored.
// Examining an SDK runs its code, and must leave the provider's repository as it is.
func (r *runner) copyShipped(from string, ignored []string) (string, error) {
	if entries, err := os.ReadDir(from); errors.Is(err, fs.ErrNotExist) || err == nil && len(entries) == 0 {
		return "", fmt.Errorf("there is no SDK in %s: if the provider ships none, leave the language out with --language", from)
	}
	files, err := input.ReadTree(from, input.Generated, input.Folder, func(name string) bool {
		return strings.HasPrefix(path.Base(name), ".") || slices.Contains(ignored, name)
	})
	if err != nil {
		return "", fmt.Errorf("reading %s: %w", from, err)
	}
	dir, err := os.MkdirTemp(r.work, "shipped-")
	if err != nil {
		return "", err
	}
	return dir, probe.WriteFiles(dir, maps.All(files))
}

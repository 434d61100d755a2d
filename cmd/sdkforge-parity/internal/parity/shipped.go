package parity

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/cache"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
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
	shipped, err := r.copyShipped(filepath.Join(r.Against, p.language.Name), p.language.Shipped.Ignored)
	if err != nil {
		return nil, err
	}
	var ours string
	if p.SDK != "" {
		ours, err = r.copyShipped(filepath.Join(p.SDK, p.language.Name), p.language.Shipped.Ignored)
	} else {
		ours, err = r.generate(p.loaded, p.language.Name)
	}
	if err != nil {
		return nil, fmt.Errorf("sdkforge gives no SDK:\n%w", err)
	}
	if p.theirs, err = r.open(ctx, p, shipped, nil); err != nil {
		return nil, err
	}
	if p.ours, err = r.open(ctx, p, ours, p.theirs); err != nil {
		return nil, fmt.Errorf("sdkforge's SDK: %w", err)
	}
	// What is missing today may be installed tomorrow, so nothing comes from the cache.
	return p.language.prober.API(ctx, []*probe.SDK{p.theirs, p.ours})
}

// open describes the SDK in a folder. shipped is nil for the shipped one itself.
func (r *runner) open(ctx context.Context, p *pair, dir string, shipped *probe.SDK) (sdk *probe.SDK, err error) {
	sdk = &probe.SDK{Dir: dir, Reference: shipped, Shipped: true}
	if shipped == nil {
		sdk.Reference = sdk
	}
	hash, err := probe.HashFolder(dir)
	if err != nil {
		return nil, err
	}
	sdk.Hash = cache.Key("shipped", hash, r.work)
	if locate := p.language.Shipped.Locate; locate != nil {
		sdk.Import, sdk.Root, err = locate(dir)
		return sdk, err
	}
	generated, err := r.theirSDK(ctx, p)
	if err != nil {
		return nil, fmt.Errorf("the SDK's layout is learnt from Pulumi's generator, which fails:\n%w", err)
	}
	sdk.Import, sdk.Root, sdk.Needs = generated.Import, generated.Root, generated.Needs
	return sdk, nil
}

// copyShipped copies an SDK's sources, without the folders at its top that are ignored.
// Examining an SDK runs its code, and must leave the provider's repository as it is.
func (r *runner) copyShipped(from string, ignored []string) (string, error) {
	if entries, err := os.ReadDir(from); errors.Is(err, fs.ErrNotExist) || err == nil && len(entries) == 0 {
		return "", fmt.Errorf("there is no SDK in %s: if the provider ships none, leave the language out with --language", from)
	}
	files, tree := map[string][]byte{}, os.DirFS(from)
	err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case strings.HasPrefix(entry.Name(), ".") || slices.Contains(ignored, name):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case !entry.IsDir():
			files[name], err = fs.ReadFile(tree, name)
		}
		return err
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

// Package stamp finds the places in an SDK's files where its version stands.
package stamp

import (
	"bytes"
	"cmp"
	"context"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/schema/input"
	"github.com/sdkforge/sdkforge/schema/semantic"
)

// marker ends the version that is stamped to show the places. No schema has this text, and every
// language spells it alike. The major version stays, since Go's import paths may depend on it.
const marker = ".918273645.546372819"

// anyVersion matches a version in any language's spelling, and a placeholder such as ${VERSION}.
const anyVersion = `([\w.+!${}-]+)`

// Files returns the files that hold the version, by their paths in [gen.SDKs.Files]. Each has a
// pattern that matches its whole text, with Unix line ends, and captures the version.
func Files(pkg *schema.Package, opts gen.Options) (map[string]*regexp.Regexp, error) {
	if opts.Version == gen.NoVersion {
		opts.Version = ""
	}
	major, _, _ := strings.Cut(strings.TrimPrefix(cmp.Or(opts.Version, pkg.Version, "0"), "v"), ".")
	opts.Version = major + marker
	sdks, err := gen.Generate(pkg, opts)
	if err != nil {
		return nil, err
	}
	files := map[string]*regexp.Regexp{}
	for name, contents := range sdks.Files() {
		if !bytes.Contains(contents, []byte(opts.Version)) {
			continue
		}
		pattern := strings.ReplaceAll(regexp.QuoteMeta(string(contents)), regexp.QuoteMeta(opts.Version), anyVersion)
		if files[name], err = regexp.Compile(`\A` + pattern + `\z`); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// CheckIgnoringVersion is [gen.SDKs.Check] for SDKs that may have been stamped with any version or with none, each with its own.
func CheckIgnoringVersion(ctx context.Context, pkg *schema.Package, opts gen.Options, dir string) ([]gen.Change, error) {
	languages, err := opts.Chosen()
	if err != nil {
		return nil, err
	}
	var changes []gen.Change
	for _, language := range languages {
		opts.Languages = []string{language.Name}
		found, err := checkLanguage(ctx, pkg, opts, dir)
		if err != nil {
			return nil, err
		}
		changes = append(changes, found...)
	}
	slices.SortFunc(changes, func(a, b gen.Change) int { return cmp.Compare(a.Path, b.Path) })
	return changes, nil
}

func checkLanguage(ctx context.Context, pkg *schema.Package, opts gen.Options, dir string) ([]gen.Change, error) {
	stamped, err := Files(pkg, opts)
	if err != nil {
		return nil, err
	}
	// Generating with the version that is on disk keeps it out of the patches of the files that do differ.
	onlyVersionDiffers := map[string]bool{}
	for _, name := range slices.Sorted(maps.Keys(stamped)) {
		onDisk, _ := input.Generated.ReadFile(filepath.Join(dir, name)) // Check reports a file that cannot be read.
		if m := stamped[name].FindSubmatch(bytes.ReplaceAll(onDisk, []byte("\r\n"), []byte("\n"))); m != nil {
			onlyVersionDiffers[name] = true
			if version, err := semantic.Version(string(m[1])); err == nil {
				opts.Version = version
			}
		}
	}
	check := func(version string) ([]gen.Change, error) {
		opts.Version = version
		sdks, err := gen.Generate(pkg, opts)
		if err != nil {
			return nil, err
		}
		changes, err := sdks.Check(ctx, dir)
		return slices.DeleteFunc(changes, func(c gen.Change) bool { return c.Kind == gen.Modified && onlyVersionDiffers[c.Path] }), err
	}
	changes, err := check(opts.Version)
	// An SDK with no version lacks whole lines and files, so no pattern matches it. Some schemas cannot have such an SDK.
	for _, version := range []string{gen.NoVersion, ""} {
		if err != nil || len(changes) == 0 {
			break
		}
		if fewer, err := check(version); err == nil && len(fewer) < len(changes) {
			changes = fewer
		}
	}
	return changes, err
}

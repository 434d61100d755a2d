package install

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/sdkforge/sdkforge/gen/plugin"
	"github.com/sdkforge/sdkforge/gen/project"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/schema/diagnose"
	"github.com/sdkforge/sdkforge/schema/semantic"
)

// An entry is a package that the Pulumi project or sdkforge.yaml lists.
type entry struct {
	key string
	// file is the schema's, or empty if a plugin gives the schema.
	file  string
	query plugin.Query
	only  []string

	input schema.Input
	pkg   *schema.Package
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

// listEntries returns the packages of both files, sorted by key.
func listEntries(p *program, settings *project.File) ([]*entry, error) {
	entries := map[string]*entry{}
	for key, q := range p.packages {
		entries[key] = &entry{key: key, query: q}
		if plugin.IsSchemaFile(q.Source) && len(q.Parameters)+len(q.Extensions) == 0 {
			if entries[key].file = filepath.FromSlash(q.Source); !filepath.IsAbs(q.Source) {
				entries[key].file = filepath.Join(p.dir, q.Source)
			}
		}
	}
	var errs []error
	for _, key := range sortedKeys(settings.Packages) {
		listed, e := settings.Packages[key], entries[key]
		refuse := func(at, format string, args ...any) {
			errs = append(errs, settings.Errorf([]string{"packages", key, at}, format, args...))
		}
		source, isPlugin := plugin.Detect(listed.Source)
		switch {
		case e != nil && listed.Source != "":
			refuse("source", "the package %s already has a source in %s\nremove one of the two", key, p.file)
		case e != nil:
			e.only = listed.Only
		case listed.Source == "":
			refuse("", "the package %s has no source, and %s has no package with that key\n%s", key, p.file, diagnose.Suggest(key, sortedKeys(p.packages)))
		case isPlugin:
			q := source.Query()
			q.Parameters = listed.Parameters
			// A parameter may be a path, which starts at the project. But there, Pulumi would take a name for one of its keys.
			if _, isKey := p.packages[q.Source]; !isKey && (q.Dir != "" || len(q.Parameters) > 0) {
				q.Dir = p.dir
			}
			entries[key] = &entry{key: key, query: q, only: listed.Only}
		case len(listed.Parameters) > 0:
			refuse("parameters", "parameters are for a plugin, and %s is none\na plugin is written as plugin:NAME@VERSION, or as the path of its binary or folder", listed.Source)
		default:
			entries[key] = &entry{key: key, file: listed.Source, only: listed.Only}
		}
	}
	return slices.SortedFunc(maps.Values(entries), func(a, b *entry) int { return strings.Compare(a.key, b.key) }), errors.Join(errs...)
}

// choose returns the entries that have these keys, or all if there is none.
func choose(entries []*entry, keys []string) ([]*entry, error) {
	var known []string
	for _, e := range entries {
		known = append(known, e.key)
	}
	for _, key := range keys {
		if !slices.Contains(known, key) {
			return nil, fmt.Errorf("the project has no package with the key %q\n  %s", key, diagnose.Choose(key, known))
		}
	}
	return slices.DeleteFunc(slices.Clone(entries), func(e *entry) bool { return len(keys) > 0 && !slices.Contains(keys, e.key) }), nil
}

// plugins is how many run at a time. They mostly wait for downloads, but a large one takes a gigabyte.
const plugins = 4

// load gives each entry its package. It asks only for the schemas that it does not have yet.
func load(entries []*entry, cache *plugin.Cache, opts schema.Options) error {
	var group errgroup.Group
	group.SetLimit(plugins)
	errs := make([]error, len(entries))
	for i, e := range entries {
		switch {
		case e.file != "":
			e.input.Name = e.file
			e.input.Version, _ = semantic.Version(e.query.Version)
		case e.input.Data == nil:
			group.Go(func() (err error) {
				if e.input, err = cache.Get(e.query); err != nil {
					errs[i] = fmt.Errorf("the package %s: %w", e.key, err)
				}
				return nil
			})
		}
	}
	_ = group.Wait()
	// A fault in Pulumi.yaml fails them all with the same words, so only one is shown: the same at each run.
	if err := cmp.Or(errs...); err != nil {
		return err
	}
	inputs := make([]schema.Input, len(entries))
	for i, e := range entries {
		inputs[i] = e.input
	}
	pkgs, err := schema.LoadInstalled(inputs, opts)
	if err != nil {
		return err
	}
	// Some file systems ignore case.
	byFolder := map[string]*entry{}
	for i, e := range entries {
		e.pkg = pkgs[i]
		folder := strings.ToLower(e.pkg.InstalledFolder())
		if other := byFolder[folder]; other != nil {
			return fmt.Errorf("the packages %s and %s would both be written to %s/%s, since a folder is named for the schema and not for the key: remove one", other.key, e.key, Folder, e.pkg.InstalledFolder())
		}
		byFolder[folder] = e
	}
	return nil
}

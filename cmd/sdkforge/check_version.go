package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/schema"
)

// markerVersion shows where an SDK's files hold the version. No schema has this text, and every language spells it alike.
const markerVersion = "1.918273645.546372819"

// anyVersion matches a version in any language's spelling, and a placeholder such as ${VERSION}.
const anyVersion = `[\w.+!${}-]+`

// withoutVersionChanges drops the changes to files that differ from a fresh run only where the version is stamped.
func withoutVersionChanges(changes []gen.Change, pkg *schema.Package, opts gen.Options, out string) ([]gen.Change, error) {
	differs := map[string]bool{}
	for _, c := range changes {
		if c.Kind == gen.Modified {
			differs[c.Path] = true
		}
	}
	if len(differs) == 0 {
		return changes, nil
	}
	opts.Version = markerVersion
	marked, err := gen.Generate(pkg, opts)
	if err != nil {
		return nil, err
	}
	for name, contents := range marked.Files() {
		if !differs[name] || !strings.Contains(string(contents), markerVersion) {
			continue
		}
		onDisk, err := os.ReadFile(filepath.Join(out, name))
		if err != nil {
			return nil, err
		}
		pattern, err := regexp.Compile(`\A` + strings.ReplaceAll(regexp.QuoteMeta(string(contents)), regexp.QuoteMeta(markerVersion), anyVersion) + `\z`)
		if err != nil {
			return nil, err
		}
		differs[name] = !pattern.MatchString(strings.ReplaceAll(string(onDisk), "\r\n", "\n"))
	}
	return slices.DeleteFunc(changes, func(c gen.Change) bool { return c.Kind == gen.Modified && !differs[c.Path] }), nil
}

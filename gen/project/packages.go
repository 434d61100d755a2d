package project

import (
	"maps"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/plugin"
)

// A Package is an entry of the key "packages": a package whose SDK "sdkforge install" writes.
type Package struct {
	// Source is a schema file, a provider's binary or folder, or plugin:NAME@VERSION.
	// It is empty for a package that the Pulumi project lists under the same key.
	Source     string   `yaml:"source,omitempty"`
	Parameters []string `yaml:"parameters,omitempty,flow"`
	// Only holds patterns as for --only, and "used".
	Only []string `yaml:"only,omitempty,flow"`
}

func (f *File) validatePackages() (errs []error) {
	for _, key := range slices.Sorted(maps.Keys(f.Packages)) {
		pkg := f.Packages[key]
		if _, ok := plugin.Parse(pkg.Source); !ok && strings.HasPrefix(pkg.Source, "plugin:") {
			errs = append(errs, f.Errorf([]string{"packages", key, "source"}, "%q is not a plugin\nwrite its name and its whole version, as plugin:random@4.18.0", pkg.Source))
		}
		if pkg.Source == "" && len(pkg.Parameters) > 0 {
			errs = append(errs, f.Errorf([]string{"packages", key, "parameters"}, "parameters need a source\nthose of a package in Pulumi.yaml go into its entry there"))
		}
	}
	return errs
}

func (f *File) mapPackagePaths(replace func(string) string) {
	f.Packages = maps.Clone(f.Packages)
	for key, pkg := range f.Packages {
		if _, isPlugin := plugin.Parse(pkg.Source); !isPlugin && pkg.Source != "" {
			pkg.Source = replace(pkg.Source)
			f.Packages[key] = pkg
		}
	}
}

package reference

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/sdkforge/sdkforge/schema/input"
)

// A Ref is another package's schema in the folder of references.
type Ref struct {
	// File is relative to that folder.
	File string
	// Version is the one that was asked for, which the file may stand in for.
	Version string
}

// A loader gives Pulumi's binder the schemas in a folder, where it would otherwise download plugins.
type loader struct {
	dir    string
	loaded map[Ref]*schema.Package
	// direct lists what the first schema asked for, and depth counts the loads under way.
	direct []Ref
	depth  int
}

func newLoader(dir string) *loader { return &loader{dir: dir, loaded: map[Ref]*schema.Package{}} }

func (l *loader) LoadPackageV2(_ context.Context, want *schema.PackageDescriptor) (*schema.Package, error) {
	return l.LoadPackage(want.PackageName(), want.PackageVersion())
}

func (l *loader) LoadPackageReferenceV2(_ context.Context, want *schema.PackageDescriptor) (schema.PackageReference, error) {
	return l.LoadPackageReference(want.PackageName(), want.PackageVersion())
}

func (l *loader) LoadPackageReference(name string, version *semver.Version) (schema.PackageReference, error) {
	pkg, err := l.LoadPackage(name, version)
	if err != nil {
		return nil, err
	}
	return pkg.Reference(), nil
}

func (l *loader) LoadPackage(name string, version *semver.Version) (*schema.Package, error) {
	if name == "pulumi" {
		return schema.DefaultPulumiPackage, nil
	}
	ref, err := l.find(name, version)
	if err != nil {
		return nil, err
	}
	if l.depth == 0 && !slices.Contains(l.direct, ref) {
		l.direct = append(l.direct, ref)
	}
	if pkg, seen := l.loaded[ref]; seen {
		if pkg == nil {
			return nil, fmt.Errorf("package %s refers to itself through another package", name)
		}
		return pkg, nil
	}
	l.loaded[ref] = nil
	l.depth++
	pkg, err := l.read(ref)
	l.depth--
	if err != nil {
		delete(l.loaded, ref)
		return nil, fmt.Errorf("%s: %w", ref.File, err)
	}
	l.loaded[ref] = pkg
	return pkg, nil
}

func (l *loader) read(ref Ref) (*schema.Package, error) {
	text, err := input.Schema.ReadFile(filepath.Join(l.dir, ref.File))
	if err != nil {
		return nil, err
	}
	spec, err := decode(ref.File, text)
	if err != nil {
		return nil, err
	}
	spec.Version = ref.Version
	return schema.ImportSpec(spec, nil, l, validation)
}

// find picks the file that sdkforge does: the very version, or else the newest that is compatible with it.
// sdkforge has refused a schema for which there is neither.
func (l *loader) find(name string, want *semver.Version) (Ref, error) {
	var entries []os.DirEntry
	if l.dir != "" {
		var err error
		if entries, err = os.ReadDir(l.dir); err != nil {
			return Ref{}, err
		}
	}
	near := func(v semver.Version) int {
		if want != nil && v.Major == want.Major && (v.Major > 0 || v.Minor == want.Minor && (v.Minor > 0 || v.Patch == want.Patch)) {
			return 1
		}
		return 0
	}
	var best Ref
	var latest semver.Version
	for _, entry := range entries {
		rest, ok := strings.CutPrefix(strings.TrimSuffix(entry.Name(), filepath.Ext(entry.Name())), name+"-")
		version, err := semver.ParseTolerant(rest)
		if !ok || err != nil {
			continue
		}
		if want != nil && version.Equals(*want) {
			return Ref{entry.Name(), want.String()}, nil
		}
		if best.File == "" || cmp.Or(near(version)-near(latest), version.Compare(latest)) > 0 {
			best, latest = Ref{entry.Name(), version.String()}, version
		}
	}
	if best.File == "" {
		return Ref{}, fmt.Errorf("package %q is not among the schemas that --refs gives", name)
	}
	if want != nil {
		best.Version = want.String()
	}
	return best, nil
}

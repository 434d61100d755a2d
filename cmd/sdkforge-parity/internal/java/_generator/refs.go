package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

// A ref is one -ref flag.
type ref struct{ name, version, file string }

// A loader gives Pulumi's binder the schemas that the -ref flags name, where it would otherwise download plugins.
type loader struct {
	refs   []ref
	loaded map[string]*schema.Package // By file.
}

func (l *loader) add(flag string) error {
	pkg, file, hasFile := strings.Cut(flag, "=")
	name, version, hasVersion := strings.Cut(pkg, "@")
	if !hasFile || !hasVersion {
		return errors.New("expected NAME@VERSION=FILE")
	}
	l.refs = append(l.refs, ref{name, version, file})
	return nil
}

func (l *loader) LoadPackageV2(_ context.Context, want *schema.PackageDescriptor) (*schema.Package, error) {
	return l.LoadPackage(want.PackageName(), want.PackageVersion())
}

// LoadPackage prefers the very version, and otherwise takes the first flag with that name.
func (l *loader) LoadPackage(name string, version *semver.Version) (*schema.Package, error) {
	if name == "pulumi" {
		return schema.DefaultPulumiPackage, nil
	}
	i := slices.IndexFunc(l.refs, func(r ref) bool { return r.name == name && version != nil && r.version == version.String() })
	if i < 0 {
		i = slices.IndexFunc(l.refs, func(r ref) bool { return r.name == name })
	}
	if i < 0 {
		return nil, fmt.Errorf("package %q is not among the -ref flags", name)
	}
	found := l.refs[i]
	if pkg, seen := l.loaded[found.file]; seen {
		if pkg == nil {
			return nil, fmt.Errorf("package %s refers to itself through another package", name)
		}
		return pkg, nil
	}
	l.loaded[found.file] = nil
	text, err := os.ReadFile(found.file)
	if err != nil {
		return nil, err
	}
	spec, err := decode(text)
	if err != nil {
		return nil, err
	}
	spec.Version = found.version
	l.loaded[found.file], err = bind(spec, l)
	return l.loaded[found.file], err
}

package reach

import (
	"slices"

	"github.com/sdkforge/sdkforge/schema"
)

// Resources returns a package's provider, if it has one, and then its other resources.
func Resources(pkg *schema.Package) []*schema.Resource {
	if pkg.Provider == nil {
		return pkg.Resources
	}
	return append([]*schema.Resource{pkg.Provider}, pkg.Resources...)
}

// One token can name both a type and a resource, so each of the following compares the definition itself.

// AsResource returns the resource that def is part of, or nil if it is something else.
func AsResource(def *schema.Definition) *schema.Resource {
	if r := def.Package.Resource(def.Token); r != nil && &r.Definition == def {
		return r
	}
	return nil
}

// AsFunction returns the function or method that def is part of, or nil if it is something else.
func AsFunction(def *schema.Definition) *schema.Function {
	if f := def.Package.Function(def.Token); f != nil && &f.Definition == def {
		return f
	}
	return nil
}

// AsEnum returns the enum that def is part of, or nil if it is something else.
func AsEnum(def *schema.Definition) *schema.Enum {
	if e := def.Package.Enum(def.Token); e != nil && &e.Definition == def {
		return e
	}
	return nil
}

// AsObject returns the object type that def is part of, or nil if it is something else.
func AsObject(def *schema.Definition) *schema.Object {
	if o := def.Package.Object(def.Token); o != nil && &o.Definition == def {
		return o
	}
	return nil
}

// Dependencies returns the packages that a package's types refer to or, failing that, that it lists with a version.
func Dependencies(pkg *schema.Package) (list []schema.Dependency) {
	for _, imported := range pkg.Imports {
		list = append(list, schema.Dependency{Name: imported.Name, Version: imported.Version})
	}
	for _, listed := range pkg.Dependencies {
		if listed.Version != "" && !slices.ContainsFunc(pkg.Imports, func(imported *schema.Package) bool { return imported.Name == listed.Name }) {
			list = append(list, listed)
		}
	}
	return list
}

// Definitions returns a package's config, and then its resources, functions, object types and enums.
func Definitions(pkg *schema.Package) []*schema.Definition {
	all := []*schema.Definition{&pkg.Config.Definition}
	for _, r := range Resources(pkg) {
		all = append(all, &r.Definition)
	}
	for _, f := range pkg.Functions {
		all = append(all, &f.Definition)
	}
	for _, o := range pkg.Objects {
		all = append(all, &o.Definition)
	}
	for _, e := range pkg.Enums {
		all = append(all, &e.Definition)
	}
	return all
}

package reach

import (
	"slices"

	"github.com/go-json-experiment/json"

	"github.com/sdkforge/sdkforge/schema"
)

// Resources returns a package's provider, if it has one, and then its other resources.
func Resources(pkg *schema.Package) []*schema.Resource {
	if pkg.Provider == nil {
		return pkg.Resources
	}
	return append([]*schema.Resource{pkg.Provider}, pkg.Resources...)
}

// Callables returns a package's resources, without the provider, and its functions.
func Callables(pkg *schema.Package) []*schema.Definition {
	defs := make([]*schema.Definition, 0, len(pkg.Resources)+len(pkg.Functions))
	for _, r := range pkg.Resources {
		defs = append(defs, &r.Definition)
	}
	for _, f := range pkg.Functions {
		defs = append(defs, &f.Definition)
	}
	return defs
}

// Members returns the definitions that a subset can leave out: the [Callables], the object types and the enums.
func Members(pkg *schema.Package) []*schema.Definition {
	defs := Callables(pkg)
	for _, o := range pkg.Objects {
		defs = append(defs, &o.Definition)
	}
	for _, e := range pkg.Enums {
		defs = append(defs, &e.Definition)
	}
	return defs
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

// Definitions returns a package's config and its provider, and then its [Members].
func Definitions(pkg *schema.Package) []*schema.Definition {
	all := []*schema.Definition{&pkg.Config.Definition}
	if pkg.Provider != nil {
		all = append(all, &pkg.Provider.Definition)
	}
	return append(all, Members(pkg)...)
}

// Options returns those in a "language" block, by language. It leaves out what is not an object.
func Options(block schema.Languages) map[string]map[string]any {
	var values map[string]any
	text, _ := block.MarshalJSON()
	_ = json.Unmarshal(text, &values) // The loader has seen that it is an object.
	options := map[string]map[string]any{}
	for key, value := range values {
		options[key], _ = value.(map[string]any)
	}
	return options
}

package known

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/schema"
)

// narrowsUnion matches a Go field that is untyped in Pulumi's SDK, and is named after a property whose union
// has lost an undefined type in ours. In the other languages, Pulumi's SDK names that type and does not build.
func narrowsUnion(d Difference) bool {
	_, field, _ := strings.Cut(d.Key, "#")
	isUntyped := slices.ContainsFunc([]string{"internal.Input", "AnyOutput", "any", "interface{}"}, func(t string) bool { return strings.Contains(d.Pulumi, t) })
	return isUntyped && d.Ours != "" && slices.ContainsFunc(d.Package.Warnings, func(w schema.Diagnostic) bool {
		return strings.HasSuffix(w.Message, "left out of the union") && strings.EqualFold(propertyAt(d.Package, w.Pos), field)
	})
}

// propertyAt returns the name of the last property that starts before a position.
func propertyAt(pkg *schema.Package, pos schema.Pos) (name string) {
	var start schema.Pos
	for _, p := range allProperties(pkg) {
		if comparePositions(start, p.Pos) < 0 && comparePositions(p.Pos, pos) < 0 {
			name, start = p.Name, p.Pos
		}
	}
	return name
}

func comparePositions(a, b schema.Pos) int {
	aLine, aColumn := a.LineColumn()
	bLine, bColumn := b.LineColumn()
	return cmp.Or(aLine-bLine, aColumn-bColumn)
}

func allProperties(pkg *schema.Package) (all []*schema.Property) {
	objects := append([]*schema.Object{pkg.Config}, pkg.Objects...)
	for _, r := range resources(pkg) {
		all, objects = append(append(all, r.Inputs...), r.Outputs...), append(objects, r.State)
	}
	for _, f := range pkg.Functions {
		objects = append(objects, f.Inputs, f.Result())
	}
	for _, o := range objects {
		if o != nil {
			all = append(all, o.Properties...)
		}
	}
	return all
}

// resources lists the resources and the provider.
func resources(pkg *schema.Package) []*schema.Resource {
	if pkg.Provider == nil {
		return pkg.Resources
	}
	return append([]*schema.Resource{pkg.Provider}, pkg.Resources...)
}

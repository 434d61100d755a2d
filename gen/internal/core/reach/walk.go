// Package reach answers the questions about a schema that need a walk through its types.
// Each answer takes time in proportion to the number of types, not of paths between them.
package reach

import (
	"iter"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/schema"
)

// Innermost returns what is inside all of t's arrays and maps.
func Innermost(t *schema.Type) *schema.Type {
	for t.Kind.IsCollection() {
		t = t.Elem
	}
	return t
}

// ResourceProperties yields a resource's inputs, outputs and state.
func ResourceProperties(r *schema.Resource) iter.Seq[*schema.Property] {
	return func(yield func(*schema.Property) bool) {
		for _, list := range [][]*schema.Property{r.Inputs, r.Outputs, Properties(r.State)} {
			for _, p := range list {
				if !yield(p) {
					return
				}
			}
		}
	}
}

// Properties returns the properties of an object that may be nil.
func Properties(o *schema.Object) []*schema.Property {
	if o == nil {
		return nil
	}
	return o.Properties
}

// AllOptional reports whether none of the properties is required.
func AllOptional(properties []*schema.Property) bool {
	return !slices.ContainsFunc(properties, func(p *schema.Property) bool { return p.Required })
}

// Named searches properties that are sorted by name. It returns nil if none has it.
func Named(properties []*schema.Property, name string) *schema.Property {
	i, found := slices.BinarySearchFunc(properties, name, func(p *schema.Property, name string) int { return strings.Compare(p.Name, name) })
	if !found {
		return nil
	}
	return properties[i]
}

// mentions calls visit for each definition that another names or holds, with repeats. An inline object counts as its owner's.
func mentions(def *schema.Definition, visit func(*schema.Definition)) {
	inLeaf := func(leaf *schema.Type) {
		if named := leaf.Definition(); named != nil {
			visit(named)
		}
	}
	inProperties := func(properties []*schema.Property) {
		for _, p := range properties {
			p.Type.Leaves(inLeaf)
		}
	}
	if def == &def.Package.Config.Definition {
		inProperties(def.Package.Config.Properties)
	} else if o := AsObject(def); o != nil {
		inProperties(o.Properties)
	} else if r := AsResource(def); r != nil {
		for p := range ResourceProperties(r) {
			p.Type.Leaves(inLeaf)
		}
		for _, m := range r.Methods {
			visit(&m.Function.Definition)
		}
	} else if f := AsFunction(def); f != nil {
		if f.Receiver != nil {
			visit(&f.Receiver.Definition)
		}
		for _, inline := range []*schema.Object{f.Inputs, f.Result()} {
			if inline != nil {
				visit(&inline.Definition)
				inProperties(inline.Properties)
			}
		}
		if f.Returns != nil {
			f.Returns.Leaves(inLeaf)
		}
	}
}

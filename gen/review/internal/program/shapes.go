package program

import (
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/review/internal/pair"
	"github.com/sdkforge/sdkforge/schema"
)

// A shape is one list of a definition's properties, which a value of a program can have.
type shape struct {
	def  *schema.Definition
	side pair.Side
}

func (s shape) properties() []*schema.Property {
	return (&pair.Item{Resource: reach.AsResource(s.def), Function: reach.AsFunction(s.def), Object: s.object()}).Properties()[s.side]
}

func (s shape) object() *schema.Object {
	if config := s.def.Package.Config; s.def == &config.Definition {
		return config
	}
	return reach.AsObject(s.def)
}

// shapesOf returns those of the objects and the resources in a type. Lists and maps are seen through.
func shapesOf(t *schema.Type, side pair.Side) (shapes []shape) {
	t.Leaves(func(leaf *schema.Type) {
		if leaf.Kind == schema.KindResource {
			shapes = append(shapes, shape{leaf.Definition(), pair.Output})
		}
		if leaf.Kind == schema.KindObject {
			shapes = append(shapes, shape{leaf.Definition(), side})
		}
	})
	return shapes
}

// resultOf returns the shapes of what a resource's constructor or a function gives.
func resultOf(def *schema.Definition) []shape {
	switch f := reach.AsFunction(def); {
	case f == nil, f.Result() != nil:
		return []shape{{def, pair.Output}}
	case f.Returns != nil:
		return shapesOf(f.Returns, pair.Output)
	default:
		return nil
	}
}

// shapesOfClass returns those of the values of a class, an interface or a helper type.
func (c *catalog) shapesOfClass(class *api.Declaration) []shape {
	def, isInput := class.Definition, strings.Contains(class.Slot, "args") || strings.Contains(class.Slot, "plain")
	// A class's own members say best what it is for: Go's plain struct of an object type is an output.
	if i := slices.IndexFunc(c.declarations(def), func(d *api.Declaration) bool {
		return d.Slot == class.Slot && d.Property != nil && d.Role != api.Implied
	}); i >= 0 {
		isInput = c.declarations(def)[i].Role != api.Output
	}
	switch {
	case reach.AsEnum(def) != nil, class.Role == api.Shared, class.Slot == api.ResourceSlot && reach.AsFunction(def) != nil:
		return nil
	case class.Slot == "state" && reach.AsResource(def) != nil:
		return []shape{{def, pair.State}}
	case isInput:
		return []shape{{def, pair.Input}}
	default:
		return resultOf(def)
	}
}

// property returns the one that a program calls by a name, or nil. A dict also takes the name on the wire.
func (a *analysis) property(s shape, name string) *schema.Property {
	a.catalog.declarations(s.def)
	for _, p := range s.properties() {
		if slices.Contains(a.catalog.spellings[p], name) || a.takesDicts && p.Name == name {
			return p
		}
	}
	return nil
}

package python

import (
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/schema"
)

// maxInputDepth bounds how many Inputs stand inside each other. An Input names its type twice, so
// Python's time to evaluate an annotation doubles with each: at this depth it takes seconds.
const maxInputDepth = 14

func (b *builder) checkDepths() {
	check := func(def *schema.Definition, props []*schema.Property) {
		for _, p := range props {
			if inputDepth(p.Type) > maxInputDepth && b.Keep.Has(def) {
				b.problems.Errorf(p.Pos, "input %q nests more than %d types, which Python cannot load in any useful time", p.Name, maxInputDepth).
					Hint = `put an object type in between, or mark some levels "plain"`
			}
		}
	}
	for _, r := range reach.Resources(b.pkg) {
		check(&r.Definition, r.Inputs)
		check(&r.Definition, reach.Properties(r.State))
		for _, m := range r.Methods {
			check(&r.Definition, reach.Properties(m.Function.Inputs))
		}
	}
	for o, n := range b.objects {
		if n.classes[argsClass].name != "" {
			check(&o.Definition, o.Properties)
		}
	}
}

func inputDepth(t *schema.Type) int {
	depth := 0
	switch t.Kind {
	case schema.KindArray, schema.KindMap:
		depth = inputDepth(t.Elem)
	case schema.KindUnion:
		// The members share the union's Input.
		for _, m := range t.Union.Members {
			depth = max(depth, inputDepth(m)-1)
		}
	}
	if t.Plain {
		return depth
	}
	return depth + 1
}

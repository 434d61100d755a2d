package find

import (
	"slices"

	"github.com/sdkforge/sdkforge/gen/review/internal/pair"
	"github.com/sdkforge/sdkforge/schema"
)

// requirements say what a provider needs and always returns, from [schema.Object.RequiredLists].
// A field that is required and not among "requiredInputs" is one that the provider computes.
type requirements struct {
	// lists has nil for a side that the type has no list for.
	lists [pair.Sides]map[string]bool
	// settable says that the provider does not compute every field.
	settable bool
}

func (r requirements) computes(p *schema.Property) bool {
	return p.Required && !r.requires(pair.Input, p)
}

// requires reports whether a property has to be given, as an input, or is always there, as an output.
func (r requirements) requires(side pair.Side, p *schema.Property) bool {
	if r.lists[side] == nil {
		return p.Required || p.Held && side == pair.Output
	}
	return r.lists[side][p.Name]
}

func (c *comparison) requirements(it *pair.Item) requirements {
	r, known := c.required[it]
	if known || it.Object == nil || it.Object.Language == (schema.Languages{}) {
		return r
	}
	inputs, outputs := it.Object.RequiredLists()
	for side, names := range [...][]string{pair.Input: inputs, pair.Output: outputs} {
		if names != nil {
			r.lists[side] = make(map[string]bool, len(names))
		}
		for _, name := range names {
			r.lists[side][name] = true
		}
	}
	r.settable = slices.ContainsFunc(it.Object.Properties, func(p *schema.Property) bool { return !r.computes(p) })
	c.required[it] = r
	return r
}

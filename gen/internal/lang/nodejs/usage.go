package nodejs

import (
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/schema"
)

// A side says how a value travels, which decides how its type is spelt.
type side uint8

const (
	// outputSide is what a program reads.
	outputSide side = iota
	// plainSide is what a program passes as values alone, to a function's direct form.
	plainSide
	// argsSide is what a program passes as values, promises or Outputs.
	argsSide
	sides
)

// An object is a nested type. It has an interface for each side that it is used on.
type object struct {
	def    *schema.Object
	shapes [sides]*shape
	// inOutputForm says that the object is passed to the Output form of a function.
	inOutputForm bool
}

// A shape is the interface for one side of an object.
type shape struct {
	iface
	object *object
	home   *unit
	// provideDefaults is the name of the function that fills in defaults, or empty if there are none.
	provideDefaults string
	defaults        []value
}

// findShapes works out which sides each object is used on.
func (n *namer) findShapes() {
	onSide := func(s side) func(*object) bool {
		return func(o *object) bool {
			if o.shapes[s] != nil {
				return false
			}
			o.shapes[s] = &shape{object: o}
			return true
		}
	}
	output, plain, args := n.marker(onSide(outputSide)), n.marker(onSide(plainSide)), n.marker(onSide(argsSide))
	outputForm := n.marker(func(o *object) bool {
		first := !o.inOutputForm
		o.inOutputForm = true
		return first
	})

	output(n.pkg.Config.Properties)
	for r := range n.resourceOf {
		output(r.Outputs)
		args(r.Inputs)
		args(reach.Properties(r.State))
	}
	for _, f := range n.pkg.Functions {
		inputs := reach.Properties(f.Inputs)
		plain(inputs)
		switch {
		case f.Returns != nil:
			output([]*schema.Property{{Type: f.Returns}})
			args(inputs)
			outputForm(inputs)
		case (f.OutputOnly || f.Receiver != nil) && !n.opts.bareInputNames():
			args(inputs)
		}
	}
}

// marker returns a function that marks each object that some properties reach. It enters an
// object only when mark reports that it is new, so each is entered once.
func (n *namer) marker(mark func(*object) bool) func([]*schema.Property) {
	var pending []*schema.Object
	visit := func(leaf *schema.Type) {
		if leaf.Kind != schema.KindObject {
			return
		}
		if o := n.objectOf[leaf.Object]; leaf.Object.Inline || o != nil && mark(o) {
			pending = append(pending, leaf.Object)
		}
	}
	return func(properties []*schema.Property) {
		for {
			for _, p := range properties {
				p.Type.Leaves(visit)
			}
			if len(pending) == 0 {
				return
			}
			last := len(pending) - 1
			properties, pending = pending[last].Properties, pending[:last]
		}
	}
}

// suffix returns what follows an object's name on one side.
func (c *catalog) suffix(o *object, s side) string {
	if s == argsSide && (o.inOutputForm || !c.opts.bareInputNames()) {
		return "Args"
	}
	return ""
}

// nearestShape returns the interface for a side, or else the one that comes closest, or nil.
// Only an imported package can lack the side: its SDK has just those that it uses itself.
func (o *object) nearestShape(s side) *shape {
	for _, try := range [...]side{s, plainSide, outputSide} {
		if o.shapes[try] != nil {
			return o.shapes[try]
		}
	}
	if s == plainSide {
		return o.shapes[argsSide]
	}
	return nil
}

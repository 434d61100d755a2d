package dotnet

import (
	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// A shape is one of the classes that an object type can become. It gets a class for each way in which it is used.
type shape uint8

const (
	// outputShape is read from a resource or a result: Outputs.Lid.
	outputShape shape = iota
	// argsShape holds Inputs, for a new resource, a method or a function's Output form: Inputs.LidArgs.
	argsShape
	// plainShape holds values, for a function's direct form: Inputs.Lid.
	plainShape
	// stateShape holds Inputs, for the lookup of a resource: Inputs.LidGetArgs.
	stateShape
	// configShape is read from the config: Config.Types.Lid.
	configShape
	shapes
)

func (s shape) isInput() bool { return s == argsShape || s == plainShape || s == stateShape }

// wraps reports whether the properties of a shape are Inputs, unless the schema marks them plain.
func (s shape) wraps() bool { return s == argsShape || s == stateShape }

// An object is an object type with its classes.
type object struct {
	def     *schema.Object
	uses    uses
	classes [shapes]*class
}

// uses is a set of shapes, as 1<<shape, and of the two facts that the compatibility modes' names depend on.
type uses uint8

const (
	// inFunction marks an object that some function takes or returns.
	inFunction uses = 1 << (shapes + iota)
	// inOutputForm marks an object that the Output form of some function takes.
	inOutputForm
)

func (s shape) use() uses { return 1 << s }

type opaqueKey struct {
	def     *schema.Definition
	isInput bool
}

// findShapes finds the ways in which each object type is used.
func (n *namer) findShapes() {
	for _, r := range reach.Resources(n.pkg) {
		n.markAll(r.Outputs, outputShape.use())
		n.markAll(r.Inputs, argsShape.use())
		n.markAll(reach.Properties(r.State), argsShape.use()|stateShape.use())
	}
	for _, f := range n.pkg.Functions {
		if f.IsOverlay && f.Receiver == nil {
			continue
		}
		how := plainShape.use() | inFunction
		if wire.FormsOf(f).Output {
			how |= argsShape.use() | inOutputForm
		} else if f.Receiver != nil {
			how |= argsShape.use()
		}
		n.markAll(reach.Properties(f.Inputs), how)
		if result := f.Result(); result != nil {
			n.markAll(result.Properties, outputShape.use()|inFunction)
		} else if f.Returns != nil {
			n.mark(f.Returns, outputShape.use()|inFunction)
		}
	}
}

func (n *namer) markAll(properties []*schema.Property, how uses) {
	for _, p := range properties {
		n.mark(p.Type, how)
	}
}

func (n *namer) mark(t *schema.Type, how uses) {
	t.Leaves(func(leaf *schema.Type) {
		switch {
		case leaf.Kind == schema.KindObject:
			if o := n.object(leaf.Object); o.uses|how != o.uses {
				o.uses |= how
				n.markAll(o.def.Properties, how)
			}
		case leaf.Kind == schema.KindOpaque && leaf.Elem == nil:
			key := opaqueKey{leaf.Opaque, how&outputShape.use() == 0}
			if n.opaqueOf[key] == nil {
				n.opaqueOf[key], n.opaque = &class{def: key.def, overlay: true}, append(n.opaque, key)
			}
		}
	})
}

func (n *namer) object(def *schema.Object) *object {
	o := n.objectOf[def]
	if o == nil {
		o = &object{def: def}
		n.objectOf[def] = o
	}
	return o
}

// suffix returns what Pulumi's generator puts after an object's name in one shape, given all its uses in this package.
func (c *catalog) suffix(s shape, how uses) string {
	switch legacy := c.opts.legacyNames(); {
	case s == stateShape:
		return "GetArgs"
	case legacy && s == argsShape && how&inOutputForm != 0:
		return "InputArgs"
	case s == argsShape || legacy && s == plainShape:
		return "Args"
	case legacy && s == outputShape && how&inFunction != 0:
		return "Result"
	default:
		return ""
	}
}

// placeObjects puts the classes of the package's object types into their namespaces.
func (n *namer) placeObjects() {
	// The kubernetes20 mode puts a resource's arguments among the input types, where one class serves for two of a name.
	type place struct {
		home *namespace
		name string
	}
	resourceArgs := map[place]*class{}
	if n.opts.kubernetes() {
		for _, def := range n.pkg.Resources {
			if r := n.resourceOf[def]; !def.IsOverlay {
				resourceArgs[place{r.args.home, names.UpperFirst(def.Name) + "Args"}] = r.args
			}
		}
	}
	for _, def := range n.pkg.Objects {
		o, stem := n.object(def), names.UpperFirst(def.Name)
		for s := range configShape {
			if o.uses&s.use() == 0 {
				continue
			}
			home, suffix, word := n.sideOf(&def.Definition, s.isInput()), n.suffix(s, o.uses), "Type"
			if s == plainShape {
				word = "Plain"
			}
			if o.classes[s] = resourceArgs[place{home, stem + suffix}]; o.classes[s] == nil {
				o.classes[s] = home.declare(&class{def: &def.Definition, overlay: def.IsOverlay}, claim(stem, word, suffix, def.Name, def.Pos))
			}
		}
	}
	for _, key := range n.opaque {
		n.sideOf(key.def, key.isInput).declare(n.opaqueOf[key], claim(names.UpperFirst(key.def.Name), "Type", "", key.def.Name, key.def.Pos))
	}
}

// buildObject gives the classes of an object type their members.
func (b *builder) buildObject(o *object) {
	for s, c := range o.classes[:configShape] {
		// A class that is shared with a resource has its members from there, if the resource is generated.
		if c == nil || c.overlay || c.kind != 0 {
			continue
		}
		if c.doc = o.def.Description; shape(s) == outputShape {
			b.fillOutputs(c, o.def.Properties)
		} else {
			b.fillInputs(c, o.def.Properties, inputUse{shape: shape(s)})
		}
		b.dataClasses = append(b.dataClasses, c)
	}
}

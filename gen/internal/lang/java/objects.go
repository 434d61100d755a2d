package java

import (
	"strings"

	"github.com/sdkforge/sdkforge/schema"
)

// A form is one of the ways in which a type is used. An object type has a class for each form that is in use.
type form uint8

const (
	// argsForm is an input that takes Outputs: inputs.LidArgs.
	argsForm form = iota
	// plainForm is an input of a function's direct form: inputs.Lid.
	plainForm
	// outputForm is what a program reads: outputs.Lid.
	outputForm
	// configForm is a config variable. Pulumi's SDKs make it a class like outputForm's, but call it inputs.Lid.
	configForm
	forms
)

func (f form) isInput() bool { return f == argsForm || f == plainForm }

// inner returns the form of the properties of an object in this form.
func (f form) inner() form {
	if f == configForm {
		return outputForm
	}
	return f
}

// An object is an object type that is in use. It has nil for each form that is not.
type object struct {
	classes [forms]*dataClass
}

// A dataClass is a class with a getter for each property and a builder: an object type
// in one form, or the arguments, state or result of a resource or a function.
type dataClass struct {
	class
	// base is the runtime's class that an input extends. It is nil for an output.
	base        *class
	description string
	members     []member
}

// placeObjects asks for names for the classes of objects that have none yet.
func (n *namer) placeObjects() {
	for _, def := range n.pkg.Objects {
		o := n.objectOf[def]
		if o == nil {
			continue
		}
		for f, c := range o.classes {
			if c == nil || c.pkg != "" {
				continue
			}
			name, inside := className(def.Name), inputsPackage
			wish := claim(name, "Type", def.Name, def.Pos)
			switch {
			case form(f) == argsForm:
				wish = claim(name+"Args", "", def.Name+"Args", def.Pos)
				if wish.Want != "" {
					wish.Fallback, wish.Ending = name, "TypeArgs"
				}
			case name == "Builder":
				wish.Want = "" // No class can have the name of one inside it.
			}
			if form(f) == outputForm {
				inside = outputsPackage
			}
			n.child(n.typePackage(&def.Definition), inside, def.Pos).place(&c.class, wish)
		}
	}
}

// typePackage returns the package of an object type's module. As in Pulumi's SDKs, it follows the first
// part of the token, which "allowedPackageNames" lets differ from the package's name.
func (n *namer) typePackage(def *schema.Definition) *javaPackage {
	pkg, _, _ := strings.Cut(def.Token, ":")
	return n.modulePackage(pkg, def.Module, def.Pos)
}

// classOf returns the class of an object in one form, or nil if the SDK has none.
func (c *catalog) classOf(def *schema.Object, f form) *dataClass {
	o := c.objectOf[def]
	switch {
	case o == nil:
		return nil
	case f == configForm && o.classes[f] == nil:
		return o.classes[outputForm]
	default:
		return o.classes[f]
	}
}

func (b *builder) buildObjects() {
	for _, def := range b.pkg.Objects {
		if o := b.objectOf[def]; o != nil && b.keep.Has(&def.Definition) {
			for f, c := range o.classes {
				// Pulumi's SDKs have a class even for a type that is left to an overlay, unless the overlay is there.
				if c != nil && (!def.IsOverlay || !b.hasOverlay(&c.class)) {
					b.buildData(c, def.Properties, form(f).inner())
				}
			}
		}
	}
}

// buildData gives a class its members, and adds it to the SDK.
func (b *builder) buildData(c *dataClass, properties []*schema.Property, f form) {
	c.members = b.buildMembers(properties, f, isDataMethod)
	if f.isInput() {
		for i := range c.members {
			b.addDefault(&c.members[i], f)
		}
	} else {
		b.addReaders(c.members, c.name)
	}
	b.dataClasses = append(b.dataClasses, c)
}

package golang

import (
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/schema"
)

// A usage is the way in which a type is reached.
type usage uint8

const (
	// asOptional is inherited by nested objects, since an accessor on a nil pointer gives nil.
	asOptional usage = 1 << iota
	asInput
	asOutput
)

// markUsage marks the helper types that Pulumi's SDK has for the schema. Programs may name any
// of them, so this follows Pulumi's rules even where they give more than the SDK itself uses.
// Where they give less, resolve adds the rest.
func (c *catalog) markUsage() {
	for _, o := range c.schema.Objects {
		c.useObject(o, false, 0)
	}
	for _, pkg := range c.packages {
		for _, r := range pkg.resources {
			c.useResource(r.def)
		}
	}
	extra := c.options.GenerateExtraInputTypes
	for _, f := range c.schema.Functions {
		if extra || f.Returns != nil && !c.options.DisableFunctionOutputVersions {
			c.useFunction(f)
		}
	}
	if extra {
		for _, e := range c.schema.Enums {
			c.families[&e.Definition].mark(true)
		}
		for _, p := range c.schema.Config.Properties {
			c.useCollections(p.Type)
		}
		if provider := c.schema.Provider; provider != nil {
			for _, p := range provider.EncodedOutputs {
				c.useCollections(p.Type)
			}
		}
	}
}

func (c *catalog) useResource(r *schema.Resource) {
	var u usage
	if r.IsProvider {
		u = asOptional
	}
	c.useProperties(r.Inputs, true, u)
	c.useProperties(r.Outputs, false, u|asOutput)
	c.useProperties(reach.Properties(r.State), true, u)
}

func (c *catalog) useFunction(f *schema.Function) {
	c.useProperties(reach.Properties(f.Inputs), true, 0)
	switch {
	case f.Returns == nil:
	case f.Result() != nil:
		c.useProperties(f.Result().Properties, false, asOutput)
	case f.Returns.Kind == schema.KindObject:
		c.useObject(f.Returns.Object, false, asOutput)
	default:
		c.useType(&schema.Type{Kind: schema.KindMap, Elem: f.Returns}, false, asOutput)
	}
}

// useProperties walks properties. takesInputs says that each level that is not plain takes an Input.
func (c *catalog) useProperties(properties []*schema.Property, takesInputs bool, u usage) {
	for _, p := range properties {
		if p.Type.Plain && p.Type.Kind == schema.KindObject {
			// In Pulumi's generator this lasts for the properties that follow, too.
			u |= asInput
			if f := c.ownFamily(p.Type); f != nil {
				f.mark(true)
				if !p.Required {
					f.derive(pointerTo).mark(true)
				}
			}
		}
		if p.Required {
			c.useType(p.Type, takesInputs, u)
		} else {
			c.useType(p.Type, takesInputs, u|asOptional)
		}
	}
}

func (c *catalog) useType(t *schema.Type, takesInputs bool, u usage) {
	if takesInputs && !t.Plain {
		u = u&asOptional | asInput
	}
	switch t.Kind {
	case schema.KindObject:
		c.useObject(t.Object, takesInputs, u)
	case schema.KindEnum:
		c.use(c.ownFamily(t), u)
	case schema.KindUnion:
		for _, member := range t.Union.Members {
			c.useType(member, takesInputs, u)
		}
	case schema.KindArray, schema.KindMap:
		// Whether a resource has an array and a map is up to an option, not to their use.
		if t.Elem.Kind != schema.KindResource {
			c.use(c.ownFamily(t), u)
		}
		c.useType(t.Elem, takesInputs, u&^asOptional)
	}
}

func (c *catalog) useObject(o *schema.Object, takesInputs bool, u usage) {
	f := c.families[&o.Definition]
	if f == nil || f.visited&(1<<u) != 0 {
		return
	}
	f.visited |= 1 << u
	c.use(f, u)
	if u&asOptional != 0 {
		c.use(f.derive(pointerTo), u)
	}
	c.useProperties(o.Properties, takesInputs, u)
}

// useCollections marks the arrays and maps in a type, and nothing inside its objects.
func (c *catalog) useCollections(t *schema.Type) {
	switch t.Kind {
	case schema.KindArray, schema.KindMap:
		if t.Elem.Kind != schema.KindResource {
			c.use(c.ownFamily(t), 0)
		}
		c.useCollections(t.Elem)
	case schema.KindUnion:
		for _, member := range t.Union.Members {
			c.useCollections(member)
		}
	}
}

func (c *catalog) use(f *family, u usage) {
	if input := u&asInput != 0 || c.options.GenerateExtraInputTypes; f != nil && (input || u&asOutput != 0) {
		f.mark(input)
	}
}

// ownFamily returns the family of one of this package's definitions, or of a collection of them. Otherwise it is nil.
func (c *catalog) ownFamily(t *schema.Type) *family {
	switch t.Kind {
	case schema.KindArray, schema.KindMap:
		if elem := c.ownFamily(t.Elem); elem != nil {
			return elem.derive(stepOf(t))
		}
	case schema.KindObject, schema.KindEnum, schema.KindResource:
		return c.families[t.Definition()]
	}
	return nil
}

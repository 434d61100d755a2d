package java

import (
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// A reader converts a value that the runtime would get wrong, with templates/java/Values.java.
type reader struct {
	// place names the value in a warning.
	place string
	tags  []tag
}

// A tag helps to tell the members of a union apart. It is a call of a method of templates/java/Unions.java.
type tag struct {
	method string
	owner  *class
	// arguments follow the class: a property's name and its values.
	arguments string
}

func (b *builder) addReaders(members []member, owner string) {
	for i := range members {
		if m := &members[i]; needsReader(m.prop.Type) {
			m.reader = b.readerOf(m.prop.Type, m.typ, owner+"."+m.name)
		}
	}
}

// readerOf returns the reader for an output of type t, which is typ in Java, or nil if it needs none.
func (b *builder) readerOf(t *schema.Type, typ *javaType, place string) *reader {
	if typ.class == objectClass || !needsReader(t) {
		return nil
	}
	b.usesValues = true
	return &reader{place, b.tagsOf(t, outputForm)}
}

// needsReader reports whether a type has a union, an enum, or a list whose items may be null. An object's class sees to its own properties.
func needsReader(t *schema.Type) bool {
	switch t.Kind {
	case schema.KindArray:
		return t.Elem.Kind == schema.KindAny || needsReader(t.Elem)
	case schema.KindMap:
		return needsReader(t.Elem)
	case schema.KindEnum:
		return !isConstants(t.Enum)
	case schema.KindUnion:
		// A union of a primitive type and its enums, as azure-native has by the thousand, is just that type.
		kind := t.Union.Members[0].Underlying()
		return !kind.IsPrimitive() || slices.ContainsFunc(t.Union.Members, func(m *schema.Type) bool { return m.Underlying() != kind })
	default:
		return false
	}
}

// tagsOf returns the tags for the unions in a type.
func (b *builder) tagsOf(t *schema.Type, f form) []tag {
	finder := tagFinder{builder: b, entered: map[*class]bool{}}
	// Gson reads a config variable in one go, so that needs the tags for the unions in its objects too.
	finder.find(t, f, f == configForm)
	return finder.tags
}

type tagFinder struct {
	*builder
	tags    []tag
	entered map[*class]bool
}

// find adds the tags in t. With deep, it goes into the properties of objects.
func (tf *tagFinder) find(t *schema.Type, f form, deep bool) {
	switch t.Kind {
	case schema.KindArray, schema.KindMap:
		tf.find(t.Elem, f, deep)
	case schema.KindUnion:
		switch members := tf.distinctMembers(t.Union, f); {
		case len(members) == 2:
			tf.findInEither(t.Union, f, deep)
		case len(members) == 1 && members[0].equal(tf.valueType(t.Union.Members[0], f)):
			tf.find(t.Union.Members[0], f, deep)
		}
	case schema.KindObject:
		if deep {
			tf.findInObject(t.Object, f)
		}
	}
}

func (tf *tagFinder) findInEither(u *schema.Union, f form, deep bool) {
	for _, m := range u.Members {
		c := tf.outputClass(m.Object, f)
		if c == nil || u.Discriminator == "" {
			// Only what is inside tells such members apart, at whatever depth.
			tf.find(m, f, true)
			continue
		}
		if values := wire.Tags(u, m.Object); len(values) > 0 {
			tf.add("mapped", c, quote(u.Discriminator)+", "+quoteList(values))
		} else {
			tf.add("named", c, quote(u.Discriminator)+", "+quote(m.Object.Name))
		}
		tf.addConstants(m.Object, c)
		tf.find(m, f, deep)
	}
}

func (tf *tagFinder) findInObject(o *schema.Object, f form) {
	c := tf.outputClass(o, f)
	if c == nil || tf.entered[c] {
		return
	}
	tf.entered[c] = true
	tf.addConstants(o, c)
	// What another package's types hold may be in a third SDK, on which this one does not depend.
	if o.Package == tf.pkg {
		for _, p := range o.Properties {
			tf.find(p.Type, f.inner(), true)
		}
	}
}

// outputClass returns nil if o is nil, or has no class.
func (tf *tagFinder) outputClass(o *schema.Object, f form) *class {
	if o != nil {
		if c := tf.catalogOf(o.Package).classOf(o, f); c != nil {
			return &c.class
		}
	}
	return nil
}

func (tf *tagFinder) addConstants(o *schema.Object, c *class) {
	for _, p := range o.Properties {
		if p.Const != nil {
			tf.add("constant", c, quote(p.Name)+", "+literal(p.Const))
		}
	}
}

func (tf *tagFinder) add(method string, owner *class, arguments string) {
	if t := (tag{method, owner, arguments}); !slices.Contains(tf.tags, t) {
		tf.tags = append(tf.tags, t)
	}
}

package golang

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/schema"
)

// A getter reads one configuration variable. Anything but a bool or a number is read as text.
type getter struct {
	prop *schema.Property
	name string
	// typ is a primitive type's family.
	typ *family
	// keys are tried in order.
	keys []string
	// fallback is a literal of the getter's type.
	fallback string
	// note ends the doc comment of a secret.
	note string
}

var zeroLiterals = [...]string{schema.KindBool: "false", schema.KindInt: "0", schema.KindNumber: "0.0", schema.KindString: `""`}

func (b *builder) completeGetter(g *getter) {
	p, kind := g.prop, g.prop.Type.Kind
	if !kind.IsPrimitive() {
		kind = schema.KindString
	}
	g.typ, g.fallback = b.catalog.library.builtins[kind], zeroLiterals[kind]
	if p.Default != nil && kind == schema.KindString {
		g.fallback = quote(fmt.Sprint(p.Default))
	} else if p.Default != nil {
		g.fallback = literal(p.Default)
	}

	// Pulumi's Go SDKs read a key in camelCase, whatever the variable is called. Stacks may rely on that.
	g.keys = []string{b.Package.Name + ":" + p.Name}
	g.note = b.secrets.ConfigNote(p, "config.GetSecret"+strings.TrimPrefix(g.typ.name, "String")+"(ctx, "+quote(g.keys[0])+")")
	camel := names.Camel(p.Name)
	if !slices.ContainsFunc(b.Package.Config.Properties, func(other *schema.Property) bool { return other.Name == camel }) {
		g.keys = append(g.keys, b.Package.Name+":"+camel)
	}
}

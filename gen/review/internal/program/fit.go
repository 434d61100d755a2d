package program

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/api/harm"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
	"github.com/sdkforge/sdkforge/schema"
)

// A verdict says whether a value that served for a property's old type serves for its new one.
type verdict uint8

const (
	fits verdict = iota
	mayFit
	misfits
)

// fit judges the value that a program gives to a property whose declaration changed.
func (f *file) fit(h hit, given span) verdict {
	switch {
	case h.Old.Type.Equal(h.New.Type) && h.Old.Position == h.New.Position && !h.Is(rules.TypeChanged):
		return fits
	case f.isNominal:
		return f.fitInGo(h, given)
	case h.Is(rules.InputBecameOptional, rules.OutputBecameOptional):
		return fits
	case h.New.Property.Const != nil && given.len() == 1 && given.kind() == text && f.takesDicts:
		if given.node().text == fmt.Sprint(h.New.Property.Const) {
			return fits
		}
		return misfits
	}
	if b, isSure := f.definitionOf(given); b != nil && isSure && b.file == f {
		given = b.value
	}
	v := f.fitLiteral(given, h.New.Property.Type)
	isNarrower := reach.Innermost(h.New.Property.Type).Kind == schema.KindEnum && h.Is(rules.TypeChanged)
	if v == mayFit && (h.Level != harm.Breaks && !isNarrower || h.isOptionality() && (f.typeFirst || f.entriesOf(given) != nil)) {
		return fits // It takes more than it did, or the value is there.
	}
	return v
}

func (f *file) fitInGo(h hit, given span) verdict {
	spelled, _, next := dotted(given.cursor)
	switch {
	case h.New.Type.Name == "pulumi.Input":
		return fits
	case given.is("nil"):
		return mayFit
	// pulumi.String serves as a StringInput and as a StringPtrInput, and an Args struct as both of its own.
	case h.isOptionality() && h.New.Type.Kind == api.InputType:
		if given.is("&") || next.is("(", "{") && !strings.Contains(spelled, "Ptr") && !strings.HasSuffix(spelled, "Ref") {
			return fits
		}
		return mayFit
	case h.Level == harm.Breaks && (next.is("{") && f.valueOf(given).sort == instance || next.is("(", "{") && strings.HasPrefix(spelled, "pulumi.") || given.kind() == text):
		return misfits
	default:
		return mayFit
	}
}

// fitLiteral judges an expression by what it shows of its own type.
func (f *file) fitLiteral(s span, t *schema.Type) verdict {
	var kind schema.Kind
	switch n := s.node(); {
	case t.Kind == schema.KindAny || t.Kind == schema.KindJSON:
		return fits
	case t.Kind == schema.KindUnion:
		best := misfits
		for _, member := range t.Union.Members {
			best = min(best, f.fitLiteral(s, member))
		}
		return best
	case s.len() != 1:
		return mayFit
	case n.kind == group:
		return f.fitGroup(n, t)
	case n.kind == text:
		kind = schema.KindString
	case n.kind == number && n.text != "" && !strings.Contains(n.text, "."):
		kind = schema.KindInt
	case n.kind == number && n.text != "":
		kind = schema.KindNumber
	case s.is("true", "false", "True", "False"):
		kind = schema.KindBool
	default:
		return mayFit
	}
	switch {
	case t.Kind == schema.KindArray && f.typeFirst:
		return f.fitLiteral(s, t.Elem) // A list's setter takes one item too.
	case t.Kind == schema.KindEnum && f.hasRegexps && kind == schema.KindString && wire.IndexOf(t.Enum, s.node().text) >= 0, t.Kind == kind:
		return fits
	case t.Kind == schema.KindNumber && kind == schema.KindInt && (f.takesDicts || f.hashComments):
		return fits
	case t.Kind == schema.KindOpaque, t.Kind == schema.KindEnum && kind != schema.KindString, t.Kind == schema.KindInt && kind == schema.KindNumber && f.hasRegexps:
		return mayFit
	default:
		return misfits
	}
}

func (f *file) fitGroup(g *node, t *schema.Type) verdict {
	isList, isMap := g.text == "[", g.text == "{"
	switch {
	case !f.takesDicts && isMap && t.Kind.IsCollection(): // It is one of C#'s initializers.
	case !f.takesDicts || !isList && !isMap || t.Kind == schema.KindOpaque:
		return mayFit
	case isMap && t.Kind == schema.KindObject:
		return mayFit
	case isList != (t.Kind == schema.KindArray) || !t.Kind.IsCollection():
		return misfits
	}
	worst := fits
	for item := range g.items() {
		if _, entry := f.keyOf(item); !f.takesDicts && t.Kind == schema.KindMap && item.is("{") {
			if parts := slices.Collect(item.node().items()); len(parts) == 2 {
				worst = max(worst, f.fitLiteral(parts[1], t.Elem))
			}
		} else {
			worst = max(worst, f.fitLiteral(entry, t.Elem))
		}
	}
	return worst
}

package snapshot

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/plan"
	"github.com/sdkforge/sdkforge/schema"
)

// printDefinitions prints the declarations of one definition after another, which keeps the order of the
// schema's names. Those that several definitions can share come last.
func printDefinitions(out *printer.Printer, sdk *plan.SDK, definitions []*schema.Definition) {
	var l line
	var values, shared set
	list := api.NewList(api.Brief, sdk.Surface.Declarer)
	for _, def := range definitions {
		resource, function := reach.AsResource(def), reach.AsFunction(def)
		needsToken := true // One of a function's forms has it for all.
		for _, d := range list.Declare(def) {
			l.put(cmp.Or(sdk.Language.Words[d.Kind], string(d.Kind)), " ")
			l.putSubject(d, function != nil && function.MultiArgument)
			isClass := resource != nil && d.Kind == api.Class && d.Slot == api.ResourceSlot
			isCall := function != nil && d.Role == api.Named && (d.Kind == api.Function || d.Kind == api.Method)
			switch {
			case d.Property != nil:
				l.noteProperty(d)
			case d.Value != nil:
				l.put(" = ", literal(d.Value.Value))
				l.note(d.Value.Deprecation != "", "deprecated")
			case isClass || isCall:
				l.note(needsToken, def.Token)
				needsToken = false
				l.note(def.Deprecation != "", "deprecated")
			}
			switch text := l.take(); {
			case d.Role == api.Shared:
				shared = append(shared, string(text))
			case d.Value != nil:
				values = append(values, string(text))
			default:
				out.Append(text)
			}
			if isClass {
				for _, alias := range slices.Compact(slices.Sorted(slices.Values(resource.Aliases))) {
					l.put("alias ")
					l.putPath(d)
					l.put(" was ", alias)
					out.Append(l.take())
				}
			}
		}
		values.flush(out)
	}
	shared.flush(out)
}

// putSubject puts a declaration's name and its signature. isOrdered says that the schema gives the parameters their order.
func (l *line) putSubject(d *api.Declaration, isOrdered bool) {
	switch d.Kind {
	case api.Package:
		// One below the root has its folder in its slot, and the root has its name as its type.
		at, name := d.Name, d.Type.String()
		if folder, ok := strings.CutPrefix(d.Slot, "package "); ok {
			at, name = folder, d.Name
		}
		if l.put(at); name != "" && name != path.Base(at) {
			l.put(" is called ", name)
		}
	case api.Class, api.Interface, api.Enum:
		// What a helper type extends follows from its name.
		if l.putPath(d); d.Type != nil && d.Role == api.Named {
			l.put(" (")
			l.text = d.Type.Append(l.text)
			l.put(")")
		}
	case api.Parameter:
		l.putPath(d.Parent)
		l.put("(")
		l.putParameter(d)
		l.put(")")
	case api.Constructor, api.Function, api.Method:
		l.putPath(d)
		l.putParameters(d.Parameters, isOrdered)
		l.putType(d)
	default:
		if l.putPath(d); d.Omissible {
			l.put("?")
		}
		l.putType(d)
	}
}

// putPath puts what [api.Declaration.ShortPath] returns.
func (l *line) putPath(d *api.Declaration) { l.text = d.AppendPath(l.text, false) }

// putParameters puts "..." for each run of parameters that come from the schema and stand in the order of their names.
// Each of those has a line of its own, so that a new one changes no other line.
func (l *line) putParameters(parameters []*api.Declaration, isOrdered bool) {
	l.put("(")
	inRun := false
	for i, p := range parameters {
		isLeftOut := p.Property != nil && !isOrdered
		if i > 0 && (!isLeftOut || !inRun) {
			l.put(", ")
		}
		if !isLeftOut {
			l.putParameter(p)
		} else if !inRun {
			l.put("...")
		}
		inRun = isLeftOut
	}
	l.put(")")
}

func (l *line) putParameter(d *api.Declaration) {
	if l.put(d.Name); d.Omissible {
		l.put("?")
	}
	l.putType(d)
}

func (l *line) putType(d *api.Declaration) {
	if d.Type != nil {
		l.text = d.Type.Append(append(l.text, ": "...))
	}
}

// noteProperty notes what the schema says of a property, and its signature does not show.
func (l *line) noteProperty(d *api.Declaration) {
	p := d.Property
	// A getter's type tells whether it may give nothing, and it has no "?".
	isMarked := d.Omissible && d.Kind != api.Method && d.Kind != api.Function
	l.note(isMarked && p.Required, "required")
	l.note(!d.Omissible && !p.Required, "optional")
	l.note(p.Secret, "secret")
	l.note(p.Deprecation != "", "deprecated")
	if p.Const != nil {
		l.note(true, "always ", literal(p.Const))
	}
	for _, variable := range p.Environment {
		l.note(true, "default $", variable)
	}
	if p.Default != nil {
		l.note(true, "default ", literal(p.Default))
	}
	l.note(reach.Replaces(p), "replaces")
}

func literal(value any) string {
	if text, ok := value.(string); ok {
		return strconv.Quote(text)
	}
	return fmt.Sprint(value)
}

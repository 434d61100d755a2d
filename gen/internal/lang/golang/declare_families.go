package golang

import (
	"cmp"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/schema"
)

var (
	stepSlot     = [...]string{"ptr-", "array-", "map-"}
	contextParam = api.Param("ctx", api.Leaf("context.Context"))
	reflectType  = api.Leaf("reflect.Type")
	outputState  = api.Bare.Of(api.PointerType, "*", api.Leaf("pulumi.OutputState"))
)

// helpers adds the Input and Output types of a family and of those derived from it. slot is "" or ends in a dash.
// value is the type that implements the Input, if programs can name it. fields are those that the Output has accessors for.
func (l *declarer) helpers(f *family, slot string, value *api.Declaration, fields []field) {
	output := l.family(f, api.Helper, slot, value)
	for s, derived := range f.derived {
		if !derived.has(false) {
			continue
		}
		slot, value := slot+stepSlot[s], (*api.Declaration)(nil)
		if valueSlot := strings.TrimSuffix(slot, "-"); derived.input && derived.step == pointerTo {
			l.function(api.Helper, valueSlot, pointerSignature(derived))
		} else if derived.input {
			value = l.collection(api.Named, valueSlot, derived)
		}
		if derived.step == pointerTo {
			l.accessors(l.family(derived, api.Helper, slot, nil), api.Implied, fields, onPtrOutput)
		} else {
			l.helpers(derived, slot, value, nil)
		}
	}
	if output != nil {
		l.accessors(output, api.Output, fields, onOutput)
	}
}

// borrowed adds a collection that a package declares for a type of another. It belongs to no definition.
func (l *declarer) borrowed(f *family) {
	slot, value := l.fromRoot(l.pkg)+f.name+"-", (*api.Declaration)(nil)
	if f.input {
		value = l.collection(api.Shared, slot+"value", f)
	}
	l.family(f, api.Shared, slot, value)
}

// collection adds the type that implements the Input of an array or a map.
func (l *declarer) collection(role api.Role, slot string, f *family) *api.Declaration {
	return l.elementType(l.addType(role, slot, f.name, f.underlying().spell(l.inFile), l.tree(f.underlying())))
}

// family adds those of a family's Input and Output that exist, and the methods of its value. It returns the Output, or nil.
func (l *declarer) family(f *family, role api.Role, slot string, value *api.Declaration) *api.Declaration {
	if !f.output {
		return nil
	}
	if f.input {
		input := l.addType(role, slot+"input", f.name+"Input", "interface", api.Leaf("pulumi.Input"))
		input.Kind = api.Interface
		l.conversions(input, f)
	}
	output := l.outputType(role, slot+"output", f.name)
	if f.input && value != nil {
		l.conversions(value, append(f.conversions(true), f)...)
		// An enum has no such method.
		if f.kind != schema.KindEnum {
			l.generic(value, role, slot+"input-generic", f.implementation().String(), f)
		}
	}
	l.generic(output, role, slot+"output-generic", output.Name, f)
	if l.Detail == api.Complete {
		l.outputMethods(output, cmp.Or(f.sharedOutput, f))
	}
	return output
}

func (l *declarer) outputType(role api.Role, slot, stem string) *api.Declaration {
	return l.elementType(l.addType(role, slot, stem+"Output", "struct{ *pulumi.OutputState }", outputState))
}

func (l *declarer) elementType(owner *api.Declaration) *api.Declaration {
	l.Imply(owner, api.Method, "ElementType", reflectType)
	return owner
}

func (l *declarer) outputMethods(output *api.Declaration, f *family) {
	l.conversions(output, append(f.conversions(false), f)...)
	for _, name := range f.aliasNames {
		l.conversion(output, name, f)
	}
	if f.elem == nil {
		return
	}
	switch elem := l.tree(f.elem.as(outputForm)); f.step {
	case pointerTo:
		l.Imply(output, api.Method, "Elem", elem)
	case arrayOf:
		l.Imply(output, api.Method, "Index", elem, api.Param("i", l.tree(primitives[schema.KindInt].as(inputForm))))
	case mapOf:
		l.Imply(output, api.Method, "MapIndex", elem, api.Param("k", l.tree(primitives[schema.KindString].as(inputForm))))
	}
}

func (l *declarer) conversions(owner *api.Declaration, families ...*family) {
	for _, to := range families {
		l.conversion(owner, to.name, to)
	}
}

func (l *declarer) conversion(owner *api.Declaration, name string, to *family) {
	if l.Detail == api.Complete {
		l.Imply(owner, api.Method, "To"+name+"Output", l.tree(to.as(outputForm)))
		l.Imply(owner, api.Method, "To"+name+"OutputWithContext", l.tree(to.as(outputForm)), contextParam)
	}
}

var typeArguments = &api.Brackets{Open: "[", Close: "]"}

// generic adds the method that "side-by-side" gives to a family's Input and Output.
func (l *declarer) generic(owner *api.Declaration, role api.Role, slot, receiver string, f *family) {
	if l.genericOutputs {
		l.Add(l.Add(owner, api.Declaration{
			Kind: api.Method, Role: role, Slot: slot, Name: "ToOutput", Type: typeArguments.Of(api.OutputType, "pulumix.Output", l.tree(f.as(plainForm))),
			Text: "func (" + receiver + ") ToOutput(ctx context.Context) pulumix.Output[" + f.as(plainForm).spell(l.inFile) + "]",
		}), contextParam)
	}
}

func (l *declarer) accessors(output *api.Declaration, role api.Role, fields []field, of func(*field) (name string, result *family)) {
	if l.Detail == api.Brief || !l.Wants(output, api.Method, role) {
		return
	}
	for i := range fields {
		name, result := of(&fields[i])
		typ := result.as(outputForm)
		l.Add(output, api.Declaration{
			Kind: api.Method, Role: role, Property: fields[i].prop, Name: name, Type: l.tree(typ),
			Text: "func (o " + output.Name + ") " + name + "() " + typ.spell(l.inFile),
		}).Omissible = mayBeAbsent(&fields[i], typ)
	}
}

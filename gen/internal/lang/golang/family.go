package golang

import (
	"strings"

	"github.com/sdkforge/sdkforge/schema"
)

// A family is the Input and the Output type for one Go type: LidInput and LidOutput for Lid,
// or LidArrayInput and LidArrayOutput for []Lid. Families form trees, with a named or a
// primitive type at the root, and pointers, arrays and maps derived from it.
type family struct {
	pkg *goPackage
	// name is what stands before "Input" and "Output".
	name string

	// def, object, enum, resource, primitive and kind describe a root. primitive is what an enum is made of.
	def       *schema.Definition
	object    *object
	enum      *enum
	resource  *resource
	primitive *family
	kind      schema.Kind

	// input and output say which of the two types exist. There is no input without an output.
	input, output bool
	// convertsToPointer says that an object's Output has ToPtrOutput methods.
	convertsToPointer bool
	// visited has a bit for each way in which markUsage has come to an object.
	visited uint8

	// step and elem say how any other family is derived.
	step    step
	elem    *family
	derived [3]*family

	// sharedOutput is set for a borrowed collection whose Output type is an alias of that family's.
	sharedOutput *family
	// aliasNames are the other names under which packages offer a shared Output. It has methods for each.
	aliasNames []string
}

// A step leads from a family to one that is derived from it.
type step uint8

const (
	pointerTo step = iota
	arrayOf
	mapOf
)

var (
	stepSuffix = [...]string{"Ptr", "Array", "Map"}
	stepPrefix = [...]string{"*", "[]", "map[string]"}
)

func stepOf(t *schema.Type) step {
	if t.Kind == schema.KindArray {
		return arrayOf
	}
	return mapOf
}

var runtimePackage = &goPackage{path: pulumiPath, name: "pulumi", alias: "pulumi"}

func newBuiltins() map[schema.Kind]*family {
	builtins := map[schema.Kind]*family{}
	for kind, name := range map[schema.Kind]string{
		schema.KindBool: "Bool", schema.KindInt: "Int", schema.KindNumber: "Float64", schema.KindString: "String",
		schema.KindAsset: "AssetOrArchive", schema.KindArchive: "Archive", schema.KindAny: "",
	} {
		builtins[kind] = &family{pkg: runtimePackage, name: name, kind: kind, input: true, output: true}
		if kind.IsPrimitive() {
			builtins[kind].derive(pointerTo).name = name + "Ptr"
		}
	}
	builtins[schema.KindJSON] = builtins[schema.KindAny]
	return builtins
}

// runtimeHas reports whether Pulumi's runtime has the family that a step derives from one of its
// own. It has collections up to three deep, except for the one order that it leaves out.
func runtimeHas(elem *family, s step) bool {
	return elem.depth() < 3 && (s != arrayOf || !strings.HasSuffix(elem.name, "MapArray"))
}

// isDeep reports whether one of the runtime's own families is among runtimes.DeepCollections. Two of that depth are older.
func (f *family) isDeep() bool {
	return f.depth() == 3 && f.name != "StringMapMapMap" && f.name != "ArrayArrayMap"
}

func (f *family) root() *family {
	for f.elem != nil {
		f = f.elem
	}
	return f
}

func (f *family) depth() int {
	n := 0
	for ; f.elem != nil; f = f.elem {
		n++
	}
	return n
}

// nilable reports whether nil is a value of the family's type, which then needs no pointer to be optional.
func (f *family) nilable() bool {
	return f.elem != nil || f.kind == schema.KindResource || f.def == nil && !f.kind.IsPrimitive()
}

// has reports whether the Input type exists, or for false the Output type.
func (f *family) has(input bool) bool {
	return f != nil && (f.input || f.output && !input)
}

// derive returns the family that a step leads to, in f's own package.
func (f *family) derive(s step) *family {
	if f.derived[s] == nil {
		f.derived[s] = &family{pkg: f.pkg, step: s, elem: f}
	}
	return f.derived[s]
}

// mark makes the Output type exist, the Input type too if asked, and the same for what they are made of.
func (f *family) mark(input bool) {
	for pkg := f.pkg; f != nil && f.pkg == pkg; f = f.elem {
		f.input, f.output = f.input || input, true
		// An enum never comes without its pointer.
		if f.kind == schema.KindEnum {
			pointer := f.derive(pointerTo)
			pointer.input, pointer.output = f.input, true
		}
	}
}

// walk visits the families that are derived from f and exist, each before those derived from it.
func (f *family) walk(visit func(*family)) {
	for _, derived := range f.derived {
		if derived.has(false) {
			visit(derived)
			derived.walk(visit)
		}
	}
}

// handWritten reports whether an overlay supplies the family: the overlay's own type, and what is one step from it.
func (f *family) handWritten() bool {
	root := f.root()
	return root.def != nil && root.def.IsOverlay && !f.isBorrowed() && f.depth() <= 1
}

// A form is one of the Go types that a family stands for.
type form uint8

const (
	plainForm form = iota
	argsForm
	inputForm
	outputForm
)

// A ref is a Go type: one form of a family, inside any pointers, slices and maps.
type ref struct {
	prefix string
	family *family
	form   form
}

func (f *family) as(form form) ref { return ref{family: f, form: form} }

// inside returns the type that a step makes of r.
func (r ref) inside(s step) ref {
	r.prefix = stepPrefix[s] + r.prefix
	return r
}

// nilable reports whether nil is a value of the type.
func (r ref) nilable() bool {
	return r.prefix != "" || r.form == inputForm || r.family.nilable()
}

// orNil returns the type of an optional field.
func (r ref) orNil() ref {
	if r.nilable() {
		return r
	}
	return r.inside(pointerTo)
}

var predeclaredNames = [...]string{
	schema.KindBool: "bool", schema.KindInt: "int", schema.KindNumber: "float64", schema.KindString: "string",
	schema.KindAny: "interface{}",
}

// A spelling is a type's text, in pieces that a printer need not join.
type spelling struct{ prefix, qualifier, name, suffix string }

func (s spelling) String() string { return s.prefix + s.qualifier + s.name + s.suffix }

// spell writes the type. qualify gives what stands before a package's names, with its dot.
func (r ref) spell(qualify func(*goPackage) string) string { return r.spelling(qualify).String() }

func (r ref) spelling(qualify func(*goPackage) string) spelling {
	f := r.family
	switch {
	case r.form == argsForm:
		return spelling{r.prefix, qualify(f.pkg), f.name, "Args"}
	case r.form == inputForm:
		return spelling{r.prefix, qualify(f.pkg), f.name, "Input"}
	case r.form == outputForm && f.kind == schema.KindAny:
		return spelling{r.prefix, qualify(f.pkg), "Any", "Output"}
	case r.form == outputForm:
		return spelling{r.prefix, qualify(f.pkg), f.name, "Output"}
	case f.elem != nil:
		return ref{prefix: r.prefix + stepPrefix[f.step], family: f.elem}.spelling(qualify)
	case f.kind <= schema.KindAny:
		return spelling{prefix: r.prefix, name: predeclaredNames[f.kind]}
	case f.kind == schema.KindResource:
		return spelling{prefix: r.prefix + "*", qualifier: qualify(f.pkg), name: f.name}
	default:
		return spelling{prefix: r.prefix, qualifier: qualify(f.pkg), name: f.name}
	}
}

// underlying returns what the type that implements an array's or a map's Input is made of.
func (f *family) underlying() ref {
	if f.elem.kind == schema.KindEnum {
		return f.elem.as(plainForm).inside(f.step)
	}
	return f.elem.as(inputForm).inside(f.step)
}

// implementation names the type that programs write for a family's Input.
func (f *family) implementation() spelling {
	switch {
	case f.elem != nil && f.step == pointerTo:
		return f.elem.implementation()
	case f.kind == schema.KindObject:
		return spelling{name: f.name, suffix: "Args"}
	case f.kind == schema.KindResource:
		return spelling{prefix: "*", name: f.name}
	default:
		return spelling{name: f.name}
	}
}

// conversions returns the other families to whose Outputs the family's Output converts, or for true the type that implements its Input.
func (f *family) conversions(input bool) []*family {
	switch pointer := f.derived[pointerTo]; {
	case f.kind == schema.KindEnum:
		return []*family{pointer, f.primitive, f.primitive.derived[pointerTo]}
	case f.elem != nil && f.step == pointerTo && f.elem.kind == schema.KindEnum:
		return []*family{f.elem.primitive.derived[pointerTo]}
	case f.kind == schema.KindObject && (input && pointer.has(true) || !input && f.convertsToPointer):
		return []*family{pointer}
	default:
		return nil
	}
}

// isBorrowed reports whether the family is a collection of what another package defines.
func (f *family) isBorrowed() bool { return f.pkg != f.root().pkg }

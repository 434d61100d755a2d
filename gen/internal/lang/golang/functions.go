package golang

import (
	"go/token"
	"slices"
	"strconv"

	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/core/runtimes"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// A function is a provider function, in its direct form and its Output form.
type function struct {
	def  *schema.Function
	pkg  *goPackage
	name string

	// argsType and outputArgsType are private if the inputs are passed by position, under the names in parameters.
	argsType, outputArgsType string
	args                     []field
	parameters               []string

	hasDefaults                   bool
	plainDefaults, outputDefaults []assignment
	directSent, outputSent        sending
	// secret marks the result of the Output form. note ends the doc comment of the direct form, which cannot.
	secret bool
	note   string

	// result is the function's own struct for a result that is an object, even one of a named type.
	result *object
	// value is a result of any other type. It arrives as the only entry of a map, whose family is envelope.
	value    *field
	envelope *family
}

// resultObject returns what a function returns if that is an object, and nil otherwise.
func resultObject(f *schema.Function) *schema.Object {
	if f.Returns == nil {
		return nil
	}
	return f.Returns.Object
}

func (f *function) hasDirectForm() bool { return wire.FormsOf(f.def).Direct }
func (f *function) hasOutputForm() bool { return wire.FormsOf(f.def).Output }

// endings returns what follows the function's name in the names that are declared with it.
func (f *function) endings() []string {
	endings := make([]string, 0, 5)
	exportsArgs := f.def.Inputs != nil && !f.def.MultiArgument
	if exportsArgs {
		endings = append(endings, "Args")
	}
	if f.hasOutputForm() {
		endings = append(endings, "Output")
		if exportsArgs {
			endings = append(endings, "OutputArgs")
		}
	}
	if resultObject(f.def) != nil {
		endings = append(endings, "Result", "ResultOutput")
	}
	return endings
}

func (c *catalog) resolveFunction(f *function) {
	if f.def.IsOverlay {
		return
	}
	var n needs
	if f.hasOutputForm() {
		n = needInput
	}
	f.args = c.fields(f.pkg, reach.Properties(f.def.Inputs), n)
	if def := resultObject(f.def); def != nil {
		f.result = &object{def: def, family: &family{pkg: f.pkg, def: &f.def.Definition, kind: schema.KindObject, output: true}}
		c.pending = append(c.pending, f.result)
	} else if wire.FormsOf(f.def).Single {
		f.value = new(c.field(f.pkg, &schema.Property{Name: f.def.Name, Type: f.def.Returns, Required: true, Pos: f.def.Pos}, needOutput))
		f.envelope = typer{user: f.pkg}.collection(f.value.output, mapOf, false)
	}
}

// mirrorResultHelpers gives a result the Output helpers that its named type has in the same package, as Pulumi does.
func (c *catalog) mirrorResultHelpers(f *function) {
	if f.result == nil {
		return
	}
	named := c.families[&f.result.def.Definition]
	if named == nil || named.pkg != f.pkg {
		return
	}
	for s, derived := range named.derived {
		if derived.has(false) {
			f.result.derive(step(s)).mark(false)
		}
	}
	f.result.convertsToPointer = named.derived[pointerTo].has(true)
	c.pending = append(c.pending, f.result)
}

func (b *builder) completeFunction(f *function) {
	f.hasDefaults = f.def.Inputs != nil && b.hasDefaults(f.def.Inputs, b.catalog)
	b.nameFields(f.args, holder{defaults: f.hasDefaults})
	inputs := reach.Properties(f.def.Inputs)
	if f.directSent.untyped = b.holdAsset(inputs); f.hasOutputForm() {
		f.outputSent, f.secret, f.note = b.argumentsSent(inputs), b.secrets.Result(f.def), b.secrets.DirectFormNote(f.def, f.name+"Output")
		b.awaitsArguments = !b.needs.Use(runtimes.OutputArguments)
	}
	if f.hasDefaults {
		f.plainDefaults = b.assignments(f.args, inPlainStruct)
		if f.hasOutputForm() {
			f.outputDefaults = b.assignments(f.args, inFunction)
		}
	}
	if f.def.MultiArgument {
		for _, arg := range f.args {
			f.parameters = append(f.parameters, b.parameterName(arg.prop.Name, f.parameters))
		}
	}
	if f.result != nil {
		b.completeObject(f.result)
	}
}

// parameterName keeps a parameter from hiding anything that the function's body names.
func (b *builder) parameterName(source string, earlier []string) string {
	stem := underscored(source)
	switch {
	case isPredeclared(stem):
		stem = "_" + stem
	case b.aliases[stem] || slices.Contains(localNames, stem) || stem == "_" || token.IsExported(stem):
		stem += "Arg"
	}
	name := stem
	for i := 2; slices.Contains(earlier, name); i++ {
		name = stem + strconv.Itoa(i)
	}
	return name
}

package dotnet

import (
	"strings"

	"github.com/iancoleman/strcase"

	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// A function is a static class with a method for each of its forms.
type function struct {
	*class
	def *schema.Function
	// args is for the direct form, and outputArgs for the Output form. Each is nil if the function has no use for it.
	args, outputArgs, result *class

	// The builder sets the rest.

	forms []form
	// value is the type of the result, or nil.
	value *csType
	// reading is set for a result that is no object, if the runtime cannot give it its type.
	reading *reading
	// secretResult marks what the Output form gives. secretIfGiven does so only in a call that is given a secret.
	secretResult, secretIfGiven bool
	// directNote ends the description of the direct form.
	directNote string
}

// A form is one way to call a function.
type form struct {
	// slot tells the forms apart in the review.
	slot, name string
	returns    *csType
	// args is nil for a form that takes nothing, or takes params in its place.
	args         *class
	argsOptional bool
	params       []member
	// firstOptional is the index of the first of the params that a call may leave out.
	firstOptional int
	// options and optionsType are the last parameter's.
	options, optionsType string
}

const (
	directMethod = "InvokeAsync"
	outputMethod = "Invoke"
	// outputOptions can name resources to wait for. The form that takes them has no optional parameter, or calls would be ambiguous.
	outputOptions = "InvokeOutputOptions"
)

func (n *namer) placeFunction(def *schema.Function) {
	fn := &function{class: &class{home: n.tokenModuleOf(&def.Definition), def: &def.Definition}, def: def}
	n.functionOf[def] = fn
	if def.Inputs != nil && !def.MultiArgument {
		fn.args = fn.accompany("Args")
		if wire.FormsOf(def).Output && len(def.Inputs.Properties) > 0 {
			fn.outputArgs = fn.accompany("InvokeArgs")
		}
	}
	if def.Result() != nil {
		fn.result = fn.accompany("Result")
	}
	stem := names.UpperFirst(def.Name)
	if strings.EqualFold(stem, directMethod) || strings.EqualFold(stem, outputMethod) {
		stem += "Function"
	}
	wish := claim(stem, "Function", "", def.Name, def.Pos)
	wish.Suffixes = fn.suffixes()
	fn.home.declare(fn.class, wish)
}

func (b *builder) buildFunction(fn *function) {
	def := fn.def
	b.functions = append(b.functions, fn)
	inputs := reach.Properties(def.Inputs)
	if fn.args != nil {
		fn.args.doc = "The arguments of " + fn.name + "." + directMethod + "."
		b.fillInputs(fn.args, inputs, inputUse{shape: plainShape})
	}
	if fn.outputArgs != nil {
		fn.outputArgs.doc = "The arguments of " + fn.name + "." + outputMethod + "."
		b.fillInputs(fn.outputArgs, inputs, inputUse{shape: argsShape, base: "InvokeArgs", usualNames: true})
	}
	task := taskType
	if fn.result != nil {
		fn.result.doc = "The result of " + fn.name + "."
		b.fillOutputs(fn.result, def.Result().Properties)
		fn.value = classType(fn.result)
	} else if def.Returns != nil {
		fn.value, fn.reading = b.valueType(def.Returns, outputShape.usage()), b.readingOf(def.Returns, def.Name)
	}
	if wire.FormsOf(def).Single {
		b.helpers.use(resultsHelper)
	}
	fn.secretResult, fn.directNote = b.secrets.Result(def), b.secrets.DirectFormNote(def, fn.name+"."+outputMethod)
	fn.secretIfGiven = !b.req.NoNestedSecrets && fn.value != nil && !fn.secretResult && len(inputs) > 0
	if fn.secretResult || fn.secretIfGiven {
		b.helpers.use(secretsHelper)
	}
	if b.pkg.Parameterization != nil {
		b.helpers.use(packageCallsHelper)
	}
	if fn.value != nil {
		task = generic("Task", fn.value)
	}

	// Pulumi's SDK has the direct form even where the schema leaves it out, so programs may call it.
	usual := form{argsOptional: reach.AllOptional(inputs), options: "options", optionsType: "InvokeOptions"}
	direct := usual
	direct.slot, direct.name, direct.returns, direct.args = "function", directMethod, task, fn.args
	fn.forms = []form{direct}
	if wire.FormsOf(def).Output {
		output := usual
		output.slot, output.name, output.returns, output.args = "output-form", outputMethod, generic("Output", fn.value), fn.outputArgs
		if fn.forms = append(fn.forms, output); !def.MultiArgument {
			output.slot, output.argsOptional, output.optionsType = "waiting-form", false, outputOptions
			fn.forms = append(fn.forms, output)
		}
	}
	if def.MultiArgument {
		for i := range fn.forms {
			b.buildParameters(&fn.forms[i], inputs)
		}
	}
}

// buildParameters gives a form one parameter for each input.
func (b *builder) buildParameters(f *form, inputs []*schema.Property) {
	f.options, f.params = "invokeOptions", make([]member, len(inputs))
	scope := newScope(&b.problems)
	scope.Style = strcase.ToLowerCamel
	scope.Take(f.options, schema.Pos{})
	for i, p := range inputs {
		m := &f.params[i]
		m.prop, m.nullable = p, !p.Required
		if p.Required {
			f.firstOptional = i + 1
		}
		// These types look odd beside those of properties, but they are the ones that Pulumi's SDK has.
		switch use := plainShape.usage(); {
		case f.name == directMethod:
			m.typ = growable(p.Type, b.valueType(p.Type, usage{plainShape, true}))
		case p.Required:
			m.typ = b.wrap(p.Type, use, b.valueType)
		default:
			m.typ = generic("Input", growable(p.Type, b.valueType(p.Type, use)).orNull(true))
		}
		wish := names.Claim{Want: identifier(names.LowerFirst(p.Name)), Source: p.Name, Pos: p.Pos}
		if wish.Fallback = identifier(names.LowerFirst(joinWords(p.Name))); wish.Want == f.options {
			wish.Fallback += "Value"
		}
		b.batch.Add(&m.name, wish)
	}
	b.batch.Settle(&scope)
	for i := range f.params {
		m := &f.params[i]
		m.sending = &sending{sent: b.marked(m, m.name, b.secrets.Argument)}
	}
}

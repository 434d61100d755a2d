package nodejs

import (
	"github.com/iancoleman/strcase"

	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

const outputSuffix = "Output"

// A function is a provider function in its direct form, its Output form or both, in a file of its own.
type function struct {
	unit
	def                      *schema.Function
	name                     string
	args, outputArgs, result iface
	forms                    []form
	warning                  string
}

// A form is one way to call a function.
type form struct {
	name     string
	isOutput bool
	// args is the interface of the first parameter, or nil. A function that takes its inputs by position has params.
	args         *iface
	argsOptional bool
	params       []param
	values       []value
	returns      *tsType
	// invoke and optionsType are names in @pulumi/pulumi.
	invoke, optionsType string
	// secret marks the result. note ends the doc comment of a form that cannot.
	secret bool
	note   string
}

// A param is an input that is passed by position.
type param struct {
	member
	name string
}

func newFunction(def *schema.Function) *function {
	fn := &function{def: def}
	forms := wire.FormsOf(def)
	if forms.Direct {
		fn.forms = append(fn.forms, form{})
	}
	// TypeScript has an Output of void, so a function never goes without a form.
	if forms.Output || !forms.Direct {
		fn.forms = append(fn.forms, form{isOutput: true})
	}
	return fn
}

func (fn *function) hasOutputForm() bool { return fn.forms[len(fn.forms)-1].isOutput }

func (fn *function) claim() names.Claim {
	c := claim(names.Camel(typeName(&fn.def.Definition)), "Function", fn.def.Pos)
	if cannotBind(c.Want) {
		c.Ending = "_"
	}
	if fn.hasOutputForm() {
		c.Suffixes = []string{outputSuffix}
	}
	return c
}

func (fn *function) claimInterfaces(batch *names.Batch) {
	stem := names.UpperFirst(fn.name)
	add := func(i *iface, suffix string) {
		batch.Add(&i.name, names.Claim{Want: stem + suffix, Fallback: stem + "Function" + suffix, Source: stem + suffix, Pos: fn.def.Pos})
	}
	if inputs := fn.def.Inputs; inputs != nil && !fn.def.MultiArgument {
		add(&fn.args, "Args")
		if fn.hasOutputForm() && len(inputs.Properties) > 0 {
			add(&fn.outputArgs, "OutputArgs")
		}
	}
	if fn.def.Result() != nil {
		add(&fn.result, "Result")
	}
}

func (fn *function) formNames() []string {
	list := make([]string, len(fn.forms))
	for i := range fn.forms {
		list[i] = fn.nameOf(&fn.forms[i])
	}
	return list
}

func (fn *function) nameOf(f *form) string {
	if f.isOutput {
		return fn.name + outputSuffix
	}
	return fn.name
}

func (b *builder) buildFunction(fn *function) {
	def := fn.def
	b.functions = append(b.functions, fn)
	if !b.opts.kubernetes() {
		fn.warning = b.warning(fn.name, &def.Definition)
	}
	if fn.args.exists() {
		fn.args.doc = def.Inputs.Description
		b.fill(&fn.args, def.Inputs.Properties, usage{plainSide, &def.Definition})
	}
	if fn.outputArgs.exists() {
		fn.outputArgs.doc = def.Inputs.Description
		b.fill(&fn.outputArgs, def.Inputs.Properties, usage{argsSide, &def.Definition})
	}
	result := voidType
	if fn.result.exists() {
		fn.result.doc = def.Result().Description
		b.fill(&fn.result, def.Result().Properties, usage{side: outputSide})
		result = named(ref{&fn.unit, fn.result.name})
	} else if def.Returns != nil {
		result = b.typeOf(def.Returns, usage{side: outputSide}, false)
	}
	for i := range fn.forms {
		b.buildForm(fn, &fn.forms[i], result)
	}
}

func (b *builder) buildForm(fn *function, f *form, result *tsType) {
	f.invoke = "invoke"
	if wire.FormsOf(fn.def).Single {
		f.invoke = "invokeSingle"
	}
	args := &fn.args
	f.name = fn.nameOf(f)
	if f.isOutput {
		f.invoke, f.optionsType = f.invoke+outputSuffix, "InvokeOutputOptions"
		f.returns, args, f.secret = wrap(tsOutput, result), &fn.outputArgs, b.secrets.Result(fn.def)
	} else {
		f.optionsType, f.returns = "InvokeOptions", wrap(tsPromise, result)
		f.note = b.secrets.DirectFormNote(fn.def, fn.name+outputSuffix)
	}

	inputs := reach.Properties(fn.def.Inputs)
	if args.exists() {
		f.args, f.argsOptional = args, reach.AllOptional(inputs)
	}
	f.values = make([]value, len(inputs))
	for i, p := range inputs {
		s := b.defaultSteps(p, usage{side: plainSide})
		if f.isOutput {
			s.awaited = s.provideDefaults.home != nil
			s = s.marking(b.secrets.Argument(p))
		}
		f.values[i] = newValue(p, s)
	}
	if fn.def.MultiArgument {
		f.params = b.params(inputs, f.isOutput)
	}
}

func (b *builder) params(inputs []*schema.Property, isOutput bool) []param {
	params := make([]param, len(inputs))
	var batch names.Batch
	for i, p := range inputs {
		b.checkWireName(p)
		// A parameter can be left out only if all that follow it can. Until then it takes undefined.
		optional := reach.AllOptional(inputs[i:])
		params[i].member = member{p, b.paramType(p, isOutput, optional), optional}
		batch.Add(&params[i].name, claim(p.Name, "_", p.Pos))
	}
	scope := newScope(strcase.ToLowerCamel, func(name string) bool { return cannotBind(name) || name == "opts" || b.isAlias(name) }, nil)
	batch.Settle(&scope)
	return params
}

func (b *builder) paramType(p *schema.Property, isOutput, optional bool) *tsType {
	if isOutput {
		return inputOf(b.typeOf(p.Type, usage{side: plainSide}, !p.Required))
	}
	// Pulumi's SDKs name the output side here. Where an object has none, its plain side stands in.
	return b.typeOf(p.Type, usage{side: outputSide}, !p.Required && !optional)
}

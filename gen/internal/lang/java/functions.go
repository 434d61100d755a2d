package java

import (
	"cmp"
	"strings"

	"github.com/iancoleman/strcase"

	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// A functionClass holds the functions of one module, as static methods.
type functionClass struct {
	class
	// defs has the methods and overlays too: Pulumi's SDKs have the class even for a module with nothing else.
	defs []*schema.Function
	// functions has those that are kept.
	functions []*function
}

// A function is a provider function, or a method of a resource.
type function struct {
	def  *schema.Function
	name string
	// home is the class that declares it.
	home *class
	// Each of these is nil if there is nothing to put in it. A method has no plainArgs.
	args, plainArgs, result *dataClass
	// returns is the type of the result. single says that it is no object, and so arrives wrapped in one.
	returns *javaType
	single  bool
	// reader is nil unless the SDK converts a single result. secret marks a result that is an Output.
	reader *reader
	secret bool
	// followsArgs marks it only if an argument is a secret.
	followsArgs bool
	// plainNote ends the doc comment of each overload that gives a future.
	plainNote  string
	signatures []signature
}

// A signature is one overload of a function or a method.
type signature struct {
	name string
	// future makes the result a CompletableFuture, and not an Output.
	future bool
	// args is the class that carries the inputs, or nil.
	args  *dataClass
	takes inputStyle
	// options is the class of the last parameter, or nil.
	options *class
}

// An inputStyle says how a signature takes the inputs.
type inputStyle uint8

const (
	noInputs inputStyle = iota
	argsObject
	byPosition
)

const (
	plainSuffix = "Plain"
	// maxParameters is the JVM's limit for a static method.
	maxParameters = 255
)

func (n *namer) placeFunctions() {
	n.functionClassOf = map[string]*functionClass{}
	for _, def := range n.pkg.Functions {
		home := n.functionClassOf[def.Module]
		if home == nil {
			home = new(functionClass)
			n.functionClassOf[def.Module], n.functionClasses = home, append(n.functionClasses, home)
			stem := cmp.Or(def.Module, n.pkg.Name)
			wish := claim(className(stem+"Functions"), "", stem+"Functions", def.Pos)
			wish.Fallback = usable(className(stem + "ModuleFunctions"))
			n.packageOf(&def.Definition, "").placeLeaf(&home.class, wish)
		}
		home.defs = append(home.defs, def)
		switch {
		case def.IsOverlay:
		case def.Receiver == nil:
			n.functionOf[def] = &function{def: def, home: &home.class}
		case !def.Receiver.IsOverlay:
			n.functionOf[def] = &function{def: def, home: &n.resourceOf[def.Receiver].class}
		}
	}
	scope := newScope(strcase.ToLowerCamel, isKeyword, n.problems)
	var batch names.Batch
	for _, home := range n.functionClasses {
		for _, def := range home.defs {
			if fn := n.functionOf[def]; fn != nil && def.Receiver == nil {
				batch.Add(&fn.name, functionClaim(def))
			}
		}
		scope.Reset()
		batch.Settle(&scope)
	}
}

func functionClaim(def *schema.Function) names.Claim {
	want := names.LowerFirst(className(def.Name))
	c := claim(want, "Function", def.Name, def.Pos)
	// A static method cannot hide one of Object's, as an overload without parameters or with one Object would.
	if isKeyword(want) || isObjectMethod(want) && (def.MultiArgument || reach.AllOptional(reach.Properties(def.Inputs))) {
		c.Want, c.Fallback, c.Ending = "", want, "_"
	}
	c.Suffixes = []string{plainSuffix}
	return c
}

// placeFunctionData places the classes of the functions' arguments and results.
func (n *namer) placeFunctionData() {
	type key struct{ module, name string }
	typeNames := map[key]bool{}
	for _, def := range n.pkg.Objects {
		if strings.HasSuffix(def.Name, "Result") {
			typeNames[key{def.Module, className(def.Name)}] = true
		}
	}
	for _, def := range n.pkg.Functions {
		fn := n.functionOf[def]
		if fn == nil || def.Receiver != nil {
			continue
		}
		// The classes follow a function that had to give way to another, but not one that only avoids a keyword.
		stem := className(def.Name)
		if strings.TrimSuffix(fn.name, "_") != strings.TrimSuffix(names.LowerFirst(stem), "_") {
			stem = names.UpperFirst(fn.name)
		}
		if def.Inputs != nil {
			fn.args = n.placeData(def, inputsPackage, stem, "Args", invokeArgsClass)
			fn.plainArgs = n.placeData(def, inputsPackage, stem, "PlainArgs", invokeArgsClass)
		}
		if def.Result() != nil {
			// Pulumi's generator gives way to a type of the module, even to one that is not in use.
			suffix := "Result"
			for typeNames[key{def.Module, stem + suffix}] {
				suffix = "Invoke" + suffix
			}
			fn.result = n.placeData(def, outputsPackage, stem, suffix, nil)
		}
	}
}

func (n *namer) placeData(def *schema.Function, inside, stem, suffix string, base *class) *dataClass {
	c, owner := &dataClass{base: base}, &def.Definition
	if def.Receiver != nil {
		owner = &def.Receiver.Definition
	}
	n.packageOf(owner, inside).
		place(&c.class, names.Claim{Want: stem + suffix, Fallback: stem + "Function" + suffix, Source: stem + suffix, Pos: def.Pos})
	return c
}

func (b *builder) buildFunctions() {
	for _, home := range b.functionClasses {
		kept := false
		for _, def := range home.defs {
			if !b.keep.Has(&def.Definition) {
				continue
			}
			kept = true
			if fn := b.functionOf[def]; fn != nil && def.Receiver == nil {
				b.buildFunction(fn)
				home.functions = append(home.functions, fn)
			}
		}
		if len(home.functions) > 0 || kept && !b.hasOverlay(&home.class) {
			b.keptFunctionClasses = append(b.keptFunctionClasses, home)
		}
	}
}

// buildFunction gives a function both forms whatever the schema says, as Pulumi's Java SDKs do.
func (b *builder) buildFunction(fn *function) {
	inputs := reach.Properties(fn.def.Inputs)
	if fn.args != nil {
		fn.args.description, fn.plainArgs.description = fn.def.Inputs.Description, fn.def.Inputs.Description
		b.buildArguments(fn.args, inputs, argsForm)
		b.buildArguments(fn.plainArgs, inputs, plainForm)
	}
	b.buildResult(fn)
	b.usesResults = b.usesResults || fn.def.Returns == nil
	fn.followsArgs = !fn.secret && len(inputs) > 0 && fn.def.Returns != nil && !b.req.NoNestedSecrets
	b.usesSecrets = b.usesSecrets || fn.followsArgs
	fn.plainNote = b.secrets.DirectFormNote(fn.def, fn.name)

	styles := []inputStyle{argsObject}
	// Providers' SDKs take these by position alone, and those from Pulumi's 1.30 generator only as an object.
	if fn.def.MultiArgument && len(inputs) > 0 && len(inputs) < maxParameters {
		styles = append(styles, byPosition)
	}
	for _, form := range []signature{{name: fn.name, args: fn.args}, {name: fn.name + plainSuffix, future: true, args: fn.plainArgs}} {
		if reach.AllOptional(inputs) {
			fn.signatures = append(fn.signatures, form)
		}
		for _, form.takes = range styles {
			for _, form.options = range [...]*class{nil, invokeOptionsClass, invokeOutputOptionsClass} {
				if !form.future || form.options != invokeOutputOptionsClass {
					fn.signatures = append(fn.signatures, form)
				}
			}
		}
	}
}

func (b *builder) buildResult(fn *function) {
	switch {
	case fn.def.Returns == nil:
		fn.returns = voidType
	case fn.result != nil:
		fn.result.description, fn.returns = fn.def.Result().Description, typeFrom(&fn.result.class)
		b.buildData(fn.result, fn.def.Result().Properties, outputForm)
	default:
		fn.returns, fn.single = b.typeOf(fn.def.Returns, outputForm), wire.FormsOf(fn.def).Single
		fn.reader = b.readerOf(fn.def.Returns, fn.returns, fn.name)
	}
	fn.secret = b.secrets.Result(fn.def)
	b.usesSecrets = b.usesSecrets || fn.secret
	b.usesResults = b.usesResults || fn.single
}

package dotnet

import (
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
)

func (r *resource) print(f *filePrinter) {
	f.begin()
	f.doc(r.def.Description)
	f.obsolete(r.def.Deprecation)
	f.Line("[", f.typeAttribute(), "(", quote(r.def.Token), ")]")
	f.resourceHeading(r)
	f.Open("{")
	for i := range r.members {
		m := &r.members[i]
		f.propertyDoc(m.prop)
		f.Line("[", f.runtime("Output"), "(", quote(m.prop.Name), ")]")
		f.output(r, m)
		if m.private == "" {
			f.End(" { get; private set; }")
		} else {
			f.End(" { get => ", m.private, "; private set => ", m.private, " = ", f.s.helperClass(secretsHelper), ".Marked(value); }")
			f.Start("private Output<")
			f.memberType(m)
			f.End("> ", m.private, ";")
		}
		f.Blank()
	}
	for i := range r.inherited {
		m := &r.inherited[i]
		f.propertyDoc(m.prop)
		f.output(r, m)
		f.End(" => base.", r.suppliedAs(m.prop.Name), ";")
		f.Blank()
	}
	f.constructors(r)
	if wire.IsCustom(r.def) {
		f.lookup(r)
	}
	for _, m := range r.methods {
		f.Blank()
		f.method(m)
	}
	f.privateMethods(r)
	f.Close("}")

	for _, c := range r.companions {
		f.Blank()
		f.dataClass(c.class)
	}
	for _, c := range r.methodClasses() {
		f.Blank()
		f.dataClass(c)
	}
}

// typeAttribute returns the name of the attribute by which the runtime finds the class for a reference to a resource.
func (f *filePrinter) typeAttribute() string {
	c := f.s.typeAttribute
	if short := strings.TrimSuffix(c.name, "Attribute"); !f.hides(short) {
		return short
	}
	return "global::" + c.home.full + ".@" + c.name
}

func (f *filePrinter) resourceHeading(r *resource) {
	f.Start("public partial class ", r.name, " : ")
	f.typ(r.extends)
	f.End()
}

func (f *filePrinter) output(r *resource, m *member) {
	f.Start(public(r.hides(m.name)), "Output<")
	f.memberType(m)
	f.Text("> ", m.name)
}

func (f *filePrinter) constructors(r *resource) {
	f.Line("/// <summary>Declares a new ", strings.TrimPrefix(r.name, "@"), ".</summary>")
	f.Line(`/// <param name="name">Its name, which no other resource of this type and parent may have.</param>`)
	f.Line(`/// <param name="args">Its inputs.</param>`)
	f.Line(`/// <param name="options">How Pulumi is to manage it.</param>`)
	f.signature(r.constructorSignature())
	args := "args ?? new()"
	if r.argsMethod != "" {
		args = r.argsMethod + "(" + args + ")"
	}
	f.callBase(r, args, noID)

	if f.s.opts.DictionaryConstructors && !r.def.IsComponent {
		f.Blank()
		f.Line("internal ", r.name, "(string name, ImmutableDictionary<string, object?> dictionary, ", f.runtime(r.optionsType), "? options = null)")
		f.callBase(r, "new "+f.runtime("DictionaryResourceArgs")+"(dictionary)", noID)
	}
}

// noID overrides any ID in a new resource's options, as in Pulumi's SDK: only Get reads a resource.
const noID = `""`

// callBase prints the rest of a constructor.
func (f *filePrinter) callBase(r *resource, args, id string) {
	defaults := "new " + f.runtime(r.optionsType) + "()"
	if r.defaultsMethod != "" {
		defaults = r.defaultsMethod + "()"
	}
	options := f.s.helper("Merge") + "(" + defaults + ", options, " + id + ")"
	if id != noID && r.lookupKeepsSecrets {
		options = f.s.helperClass(lookupsHelper) + ".KeepingSecrets(" + options + ")"
	}
	f.Line("    : base(", quote(wire.BaseToken(r.def)), ", name, ", args, ", ", options,
		choose(r.optionsType == "ComponentResourceOptions", ", remote: true", ""), f.packageArgument(), ")")
	f.Line("{")
	f.Line("}")
}

// packageArgument returns the last argument of each request that a parameterized package makes, or "".
func (f *filePrinter) packageArgument() string {
	if f.s.pkg.Parameterization == nil {
		return ""
	}
	return ", " + f.s.helper("PackageParameterization()")
}

func (f *filePrinter) lookup(r *resource) {
	f.Blank()
	constructor := signature{modifiers: "private ", name: r.name, params: r.lookupSignature().params}
	for i := range constructor.params {
		constructor.params[i].optional = false
	}
	f.signature(constructor)
	f.callBase(r, choose(r.state != nil, "state", "null"), "id")
	f.Blank()
	f.Line("/// <summary>Reads a ", strings.TrimPrefix(r.name, "@"), " that exists, without managing it.</summary>")
	f.Line(`/// <param name="name">The name that it gets in this program.</param>`)
	f.Line(`/// <param name="id">The ID by which the provider knows it.</param>`)
	if r.state != nil {
		f.Line(`/// <param name="state">What else the provider needs to find it.</param>`)
	}
	f.Line(`/// <param name="options">How Pulumi is to read it.</param>`)
	f.signature(r.lookupSignature())
	f.Line("    => new(name, id, ", choose(r.state != nil, "state, ", ""), "options);")
}

func (f *filePrinter) privateMethods(r *resource) {
	if r.argsMethod != "" {
		f.Blank()
		f.Start("private static ")
		f.className(r.args)
		f.Text(" ", r.argsMethod, "(")
		f.className(r.args)
		f.End(" args)")
		f.Open("{")
		for _, m := range r.constants {
			f.Line("args.", m.name, " = ", literal(m.prop.Const), ";")
		}
		f.Line("return args;")
		f.Close("}")
	}
	if r.defaultsMethod != "" {
		f.Blank()
		f.Line("private static ", f.runtime(r.optionsType), " ", r.defaultsMethod, "() => new()")
		f.Open("{")
		f.optionList("Aliases", r.def.Aliases, "new "+f.runtime("Alias")+" { Type = ", " }")
		f.optionList("AdditionalSecretOutputs", r.secretOutputs, "", "")
		f.optionList("ReplaceOnChanges", r.replacePaths, "", "")
		if r.receivesUntyped {
			f.untypedOutputs(r)
		}
		f.Close("};")
	}
}

// untypedOutputs prints the option by which the SDK, and not the runtime, gives some outputs their types.
func (f *filePrinter) untypedOutputs(r *resource) {
	f.Line("ResourceTransformations =")
	f.Open("{")
	f.Line(f.s.helperClass(internalsHelper), ".BeforeSending<", r.name, ">(resource =>")
	f.Open("{")
	for _, m := range r.members {
		if m.reading != nil {
			untyped := f.s.helperClass(takerOf(&m)) + ".Take(resource, " + quote(m.prop.Name) + ")"
			f.Line("resource.", m.name, " = ", f.s.read(m.reading, "ReadOutput", m.typ.orNull(m.nullable), untyped), ";")
		}
	}
	f.Close("}),")
	f.Close("},")
}

func (f *filePrinter) optionList(option string, items []string, before, after string) {
	if len(items) == 0 {
		return
	}
	f.Line(option, " =")
	f.Open("{")
	for _, item := range items {
		f.Line(before, quote(item), after, ",")
	}
	f.Close("},")
}

// kubernetesBase prints the class that the resources of the kubernetes20 mode extend, for a package with no overlay for it.
func (f *filePrinter) kubernetesBase() {
	f.begin()
	name := f.s.kubernetesBase.name
	f.Line("/// <summary>What all of this package's custom resources extend.</summary>")
	f.kubernetesHeading()
	f.Open("{")
	f.Line("internal ", name, "(string type, string name, ", f.runtime("ResourceArgs"), "? args, ", f.runtime("CustomResourceOptions"), "? options, ",
		f.runtime("RegisterPackageRequest"), "? package = null)")
	f.Line("    : base(type, name, args, options, package)")
	f.Line("{")
	f.Line("}")
	f.Close("}")
}

func (f *filePrinter) kubernetesHeading() {
	f.Line("public abstract class ", f.s.kubernetesBase.name, " : ", f.runtime("CustomResource"))
}

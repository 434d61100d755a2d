package java

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
)

func (r *resource) print(f *filePrinter) {
	f.declareVariables(r.outputs)
	f.classDoc(f.docOf(r.def.Description, r.def.Deprecation))
	f.Line("@", f.name(resourceTypeClass), "(type = ", quote(r.def.Token), ")")
	f.Start()
	r.declaration(f)
	f.openBody()
	for i := range r.outputs {
		if m := &r.outputs[i]; !wire.IsIdentity(r.def, m.prop.Name) {
			f.exportField(m)
			f.Blank()
		}
	}
	r.printConstructors(f)
	if wire.IsCustom(r.def) {
		r.printGet(f)
	}
	for i := range r.outputs {
		f.Blank()
		r.printGetter(f, &r.outputs[i])
	}
	for _, fn := range r.methods {
		fn.printMethod(f)
	}
	f.Blank()
	r.printArgs(f)
	f.Blank()
	r.printOptions(f)
	f.Close("}")
}

func (r *resource) declaration(f *filePrinter) {
	f.Text("public class ", r.name, " extends ", f.name(r.base))
}

// exportField prints a field that the runtime fills, while the constructor of its own class runs.
func (f *filePrinter) exportField(m *member) {
	f.Start("@", f.name(exportClass), "(")
	// The runtime passes over what is exported as "id", even by a component. Without a name, it takes the field's.
	if m.prop.Name != "id" {
		f.Text(`name = "`, escape(m.prop.Name, '"'), `", `)
	}
	refs, typ := make([]*class, 0, 4), delivered(m.reader, m.typ)
	tree := typeTree(typ, &refs)
	for i, c := range refs {
		if i == 0 {
			f.Text("refs = {")
		} else {
			f.Text(", ")
		}
		f.Text(f.name(c), ".class")
	}
	if len(typ.params) == 0 {
		tree = "[0]"
	}
	f.End(`}, tree = "`, tree, `")`)
	f.Start("private ", f.name(outputClass), "<")
	f.typ(typ)
	f.End("> ", m.field, ";")
}

// typeTree spells a type as an annotation can hold it: in nested lists of indexes into refs, which it adds to.
func typeTree(t *javaType, refs *[]*class) string {
	i := slices.Index(*refs, t.class)
	if i < 0 {
		i, *refs = len(*refs), append(*refs, t.class)
	}
	if len(t.params) == 0 {
		return strconv.Itoa(i)
	}
	nodes := []string{strconv.Itoa(i)}
	for _, param := range t.params {
		nodes = append(nodes, typeTree(param, refs))
	}
	return "[" + strings.Join(nodes, ",") + "]"
}

func (r *resource) printGetter(f *filePrinter, m *member) {
	f.doc(f.docOf(m.prop.Description, m.prop.Deprecation).noted())
	f.Start()
	f.outputSignature(m)
	f.openBody()
	closing := ";"
	if f.Start("return "); !m.prop.Required {
		f.Text(f.name(codegenClass), ".optional(")
		closing = ");"
	}
	switch {
	case !wire.IsIdentity(r.def, m.prop.Name):
		f.received(m.reader, m.typ, m.steps != nil && m.secret, func() { f.Text("this.", m.field) })
	case m.typ.class == stringClass:
		f.Text("this.", m.prop.Name, "()")
	default:
		f.Text(f.name(outputClass), ".ofNullable(null)")
	}
	f.End(closing)
	f.Close("}")
}

func (f *filePrinter) outputSignature(m *member) {
	f.Text("public ", f.name(outputClass), "<")
	f.optionalType(m.typ, !m.prop.Required)
	f.Text("> ", m.name, "()")
}

func (r *resource) printConstructors(f *filePrinter) {
	constructors := r.constructors()
	f.Line("/** Declares a resource with no arguments. Its name has to be unique in the stack. */")
	f.openMethod(constructors[0])
	f.Line("this(name, ", f.name(&r.args.class), ".Empty, null);")
	f.Close("}")
	f.Blank()
	f.Line("/** Declares a resource. Its name has to be unique in the stack. */")
	f.openMethod(constructors[1])
	f.Line("this(name, args, null);")
	f.Close("}")
	f.Blank()
	f.Line("/** Declares a resource with options, such as its parent or its provider. */")
	f.openMethod(constructors[2])
	r.printSuper(f, "argsToSend(args, options)", "withDefaults(options, "+f.name(outputClass)+".ofNullable(null))")
	f.Close("}")
}

// printSuper calls the runtime's constructor. Its flag says that a component is
// made by its provider, and that any other resource only stands in for a dependency.
func (r *resource) printSuper(f *filePrinter, args, options string) {
	f.Line("super(", quote(wire.BaseToken(r.def)), ", name, ", args, ", ", options, ", ",
		strconv.FormatBool(r.base == componentClass), f.packageRef(), ");")
}

// packageRef returns the last argument of a call into the runtime, which only a parameterized package has.
func (f *filePrinter) packageRef() string {
	if !f.s.isParameterized() {
		return ""
	}
	return ", " + f.name(f.s.utilities) + ".getPackageRef()"
}

func (r *resource) printGet(f *filePrinter) {
	state, passed := "null", ""
	if r.state != nil {
		state, passed = "state", "state, "
	}
	f.Blank()
	get := r.getHeading()
	f.openMethod(heading{modifiers: "private ", name: r.name, params: get.params})
	options := "withDefaults(options, id)"
	if f.s.usesLookups {
		options = f.name(f.s.helpers.lookups) + ".keepingSecrets(" + quote(wire.BaseToken(r.def)) + ", name, " + options + ")"
	}
	r.printSuper(f, state, options)
	f.Close("}")
	f.Blank()
	f.Line("/** Reads a resource that exists already, by the ID that its provider knows it under. */")
	f.openMethod(get)
	f.Line("return new ", r.name, "(name, id, ", passed, "options);")
	f.Close("}")
}

func (r *resource) printArgs(f *filePrinter) {
	args := f.name(&r.args.class)
	f.openMethod(heading{"private static ", typeFrom(&r.args.class), "argsToSend", []parameter{{name: "args", typ: typeFrom(&r.args.class)}, r.optionsParameter()}})
	f.Open("if (options != null && options.getUrn().isPresent()) {")
	f.Line("return null; // The engine has the resource already.")
	f.Close("}")
	if r.args.fillsIn() {
		f.Line("return args == null || args == ", args, ".Empty ? ", f.emptyArgs(&r.args), " : args;")
	} else {
		f.Line("return args == null ? ", f.emptyArgs(&r.args), " : args;")
	}
	f.Close("}")
}

func (r *resource) printOptions(f *filePrinter) {
	options := f.name(r.options)
	f.openMethod(heading{"private static ", typeFrom(r.options), "withDefaults", []parameter{r.optionsParameter(), idParameter}})
	f.Open(options, " defaults = ", options, ".builder()")
	f.Line(".version(", f.name(f.s.utilities), ".getVersion())")
	if url := f.s.plugin.Server; url != "" {
		f.Line(".pluginDownloadURL(", quote(url), ")")
	}
	f.listOption("aliases", r.def.Aliases, func(token string) string {
		return f.name(outputClass) + ".of(" + f.name(aliasClass) + ".builder().type(" + quote(token) + ").build())"
	})
	f.listOption("additionalSecretOutputs", r.secretOutputs, quote)
	f.listOption("replaceOnChanges", r.replacePaths, quote)
	f.Line(".build();")
	f.Dedent()
	f.Line("return ", options, ".merge(defaults, options, id);")
	f.Close("}")
}

// listOption prints the call that sets an option to a list, unless that is empty.
func (f *filePrinter) listOption(option string, items []string, spell func(string) string) {
	if len(items) == 0 {
		return
	}
	f.Open(".", option, "(", f.name(listClass), ".of(")
	for i, item := range items {
		if i < len(items)-1 {
			f.Line(spell(item), ",")
		} else {
			f.Line(spell(item), "))")
		}
	}
	f.Dedent()
}

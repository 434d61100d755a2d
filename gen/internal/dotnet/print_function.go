package dotnet

import (
	"strconv"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/wire"
)

func (fn *function) print(f *filePrinter) {
	f.begin("System.Threading.Tasks")
	f.obsolete(fn.def.Deprecation)
	f.functionHeading(fn)
	f.Open("{")
	for i := range fn.forms {
		if i == 0 {
			f.doc(fn.def.Description)
		} else {
			f.Blank()
			f.Line(`/// <inheritdoc cref="`, directMethod, `"/>`)
		}
		f.formSignature(&fn.forms[i])
		f.formBody(fn, &fn.forms[i])
	}
	if fn.def.MultiArgument {
		f.Blank()
		f.parameterClass(fn)
	}
	f.Close("}")
	for _, c := range fn.companions {
		f.Blank()
		f.dataClass(c.class)
	}
}

func (f *filePrinter) functionHeading(fn *function) { f.Line("public static class ", fn.name) }

func (f *filePrinter) formSignature(form *form) {
	f.Start("public static ")
	f.typ(form.returns)
	f.Text(" ", form.name, "(")
	if form.args != nil {
		f.Text(form.args.name, choose(form.argsOptional, "? args = null, ", " args, "))
	}
	for i := range form.params {
		f.parameter(form, i)
		f.Text(", ")
	}
	if form.optionsType == outputOptions {
		f.End(f.runtime(form.optionsType), " ", form.options, ")")
	} else {
		f.End(f.runtime(form.optionsType), "? ", form.options, " = null)")
	}
}

func (f *filePrinter) parameter(form *form, i int) {
	f.memberType(&form.params[i])
	f.Text(" ", form.params[i].name, choose(i >= form.firstOptional, " = null", ""))
}

func (f *filePrinter) formBody(fn *function, form *form) {
	f.Start("    => ", deployment, "Invoke", choose(wire.FormsOf(fn.def).Single, "Single", ""), choose(form.name == directMethod, "Async", ""))
	if fn.value != nil {
		f.Text("<")
		f.typ(fn.value)
		f.Text(">")
	}
	f.Text("(", quote(fn.def.Token), ", ")
	switch {
	case fn.def.MultiArgument:
		f.Text("new ", fn.parametersName(), " { ")
		for i, p := range form.params {
			f.Text(choose(i == 0, "", ", "), "P", strconv.Itoa(i), " = ", p.name)
		}
		f.Text(" }")
	case form.args != nil:
		f.Text("args ?? new()")
	default:
		f.Text("global::Pulumi.InvokeArgs.Empty")
	}
	f.End(", ", f.s.helper("WithDefaults("), form.options, ")", f.packageArgument(), ");")
}

func (fn *function) parametersName() string {
	return "_" + strings.TrimPrefix(fn.name, "@") + "Parameters"
}

// parameterClass prints the class that carries a function's parameters to the runtime.
// The runtime's own class for that refuses lists, dictionaries and input objects.
func (f *filePrinter) parameterClass(fn *function) {
	f.Line("private sealed class ", fn.parametersName(), " : ", f.runtime("InvokeArgs"))
	f.Open("{")
	for i, p := range fn.def.Inputs.Properties {
		f.Line("[", f.runtime("Input"), "(", quote(p.Name), ")] public object? P", strconv.Itoa(i), ";")
	}
	f.Close("}")
}

package dotnet

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
)

func (fn *function) print(f *filePrinter) {
	f.begin("System.Threading.Tasks")
	f.obsolete(fn.def.Deprecation)
	f.functionHeading(fn)
	f.Open("{")
	for i := range fn.forms {
		switch {
		case i == 0:
			f.summary(f.s.docs.Text(fn.def.Description), "", fn.directNote)
		case fn.directNote != "":
			// The note is not true of this form, so it cannot inherit the comment.
			f.Blank()
			f.doc(fn.def.Description)
		default:
			f.Blank()
			f.Line(`/// <inheritdoc cref="`, directMethod, `"/>`)
		}
		f.signature(fn.forms[i].signature())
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

func (f *filePrinter) formBody(fn *function, form *form) {
	isDirect, args := form.name == directMethod, fn.sentArguments(form)
	var call string
	if fn.secretIfGiven && !isDirect && !fn.def.MultiArgument {
		call, args = f.call(fn, form, "args ??= new()"), "args"
	} else {
		call = f.call(fn, form, args)
	}
	switch secrets := f.s.helperClass(secretsHelper); {
	case isDirect:
		f.Line("    => ", call, ";")
	case fn.secretResult:
		f.Line("    => ", secrets, ".Marked(", call, ");")
	case fn.secretIfGiven:
		f.Line("    => ", secrets, ".MarkedLike(", call, ", ", args, ");")
	default:
		f.Line("    => ", call, ";")
	}
}

// sentArguments returns the expression for the object that carries a form's arguments to the runtime.
func (fn *function) sentArguments(form *form) string {
	switch {
	case fn.def.MultiArgument:
		fields := make([]string, len(form.params))
		for i, p := range form.params {
			fields[i] = "P" + strconv.Itoa(i) + " = " + p.sent
		}
		return "new " + fn.parametersName() + " { " + strings.Join(fields, ", ") + " }"
	case form.args != nil:
		return "args ?? new()"
	default:
		return "global::Pulumi.InvokeArgs.Empty"
	}
}

// call returns the expression that calls a function and gives its result.
func (f *filePrinter) call(fn *function, form *form, args string) string {
	isDirect, isSingle, arrives := form.name == directMethod, wire.FormsOf(fn.def).Single, fn.value
	if fn.reading != nil {
		arrives = objectType.orNull(true)
	}
	if isSingle {
		arrives = generic("ImmutableDictionary", stringType, arrives)
	}
	call := deployment + form.name
	if isDirect && f.s.pkg.Parameterization != nil {
		call, arrives = f.s.helperClass(packageCallsHelper)+"."+directMethod, cmp.Or(arrives, objectType)
	}
	if arrives != nil {
		call += "<" + f.spelling(arrives) + ">"
	}
	call += "(" + quote(fn.def.Token) + ", " + args + ", " + f.s.helper("WithDefaults(") + form.options + ")" + f.packageArgument() + ")"
	if isSingle {
		call = f.s.helperClass(resultsHelper) + ".Single(" + call + ")"
	}
	return f.s.read(fn.reading, choose(isDirect, "ReadTask", "ReadOutput"), fn.value, call)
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

package java

import "github.com/sdkforge/sdkforge/schema"

func (e *enum) print(f *filePrinter) {
	f.classDoc(f.docOf(e.def.Description, ""))
	if e.def.Kind != schema.KindBool {
		f.Line("@", f.name(enumTypeClass))
	}
	f.Start()
	e.declaration(f)
	f.openBody()
	for i, v := range e.def.Values {
		f.doc(f.docOf(v.Description, v.Deprecation))
		f.Start()
		e.constant(f, i)
		if e.def.Kind == schema.KindBool || i == len(e.def.Values)-1 {
			f.End(";")
		} else {
			f.End(",")
		}
	}
	f.Blank()
	if e.def.Kind == schema.KindBool {
		f.Line("private ", e.name, "() {}")
	} else {
		e.printValue(f)
	}
	f.Close("}")
}

func (e *enum) declaration(f *filePrinter) {
	if e.def.Kind == schema.KindBool {
		f.Text("public final class ", e.name)
	} else {
		f.Text("public enum ", e.name)
	}
}

func (e *enum) constant(f *filePrinter, i int) {
	if value := literal(e.def.Values[i].Value); e.def.Kind == schema.KindBool {
		f.Text("public static final ", f.name(booleanClass), " ", e.constants[i], " = ", value)
	} else {
		f.Text(e.constants[i], "(", value, ")")
	}
}

// printValue prints the members through which a constant holds its value.
func (e *enum) printValue(f *filePrinter) {
	typ := f.name(simpleTypes[e.def.Kind].class)
	f.Line("private final ", typ, " value;")
	f.Blank()
	f.Open(e.name, "(", typ, " value) {")
	f.Line("this.value = value;")
	f.Close("}")
	f.Blank()
	if e.def.Kind == schema.KindInt {
		f.Line("// The runtime converts only to and from String and Double.")
		f.Line("@", f.name(enumTypeClass), ".Converter")
		f.Open("private ", f.name(doubleClass), " toNumber() {")
		f.Line("return this.value.doubleValue();")
		f.Close("}")
		f.Blank()
	} else {
		f.Line("@", f.name(enumTypeClass), ".Converter")
	}
	f.Open("public ", typ, " getValue() {")
	f.Line("return this.value;")
	f.Close("}")
	f.Blank()
	f.Line("@", f.name(overrideClass))
	f.Open("public ", f.name(stringClass), " toString() {")
	f.Line(`return "`, e.name, `[value='" + this.value + "']";`)
	f.Close("}")
}

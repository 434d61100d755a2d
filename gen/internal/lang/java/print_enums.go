package java

import (
	"strconv"

	"github.com/sdkforge/sdkforge/schema"
)

func (e *enum) print(f *filePrinter) {
	f.classDoc(f.docOf(e.def.Description, ""))
	if !isConstants(e.def) {
		f.Line("@", f.name(enumTypeClass))
	}
	f.Start()
	e.declaration(f)
	f.openBody()
	for i, v := range e.def.Values {
		f.doc(f.docOf(v.Description, v.Deprecation))
		f.Start()
		e.constant(f, i)
		if isConstants(e.def) || i == len(e.def.Values)-1 {
			f.End(";")
		} else {
			f.End(",")
		}
	}
	f.Blank()
	if isConstants(e.def) {
		f.Line("private ", e.name, "() {}")
	} else {
		e.printValue(f)
	}
	f.Close("}")
}

func (e *enum) declaration(f *filePrinter) {
	if isConstants(e.def) {
		f.Text("public final class ", e.name)
	} else {
		f.Text("public enum ", e.name)
	}
}

// constantTypes are the types in a class of constants. Boolean apart, they are those whose values take no code to make.
var constantTypes = map[schema.Kind]string{schema.KindInt: "int", schema.KindNumber: "double"}

func (e *enum) constant(f *filePrinter, i int) {
	switch value := literal(e.def.Values[i].Value); {
	case isConstants(e.def):
		typ := constantTypes[e.def.Kind]
		if typ == "" {
			typ = f.name(simpleTypes[e.def.Kind].class)
		}
		f.Text("public static final ", typ, " ", e.constants[i], " = ", value)
	case e.hasFields():
		f.Text(e.constants[i], "(", value, ")")
	default:
		f.Text(e.constants[i], " /* ", string(appendEscaped(nil, value)), " */")
	}
}

func (e *enum) hasFields() bool { return len(e.def.Values) <= maxEnumWithFields }

// printValue prints the members through which a constant holds its value.
func (e *enum) printValue(f *filePrinter) {
	typ, value := f.name(simpleTypes[e.def.Kind].class), "this.getValue()"
	if e.hasFields() {
		value = "this.value"
		f.Line("private final ", typ, " value;")
		f.Blank()
		f.Open(e.name, "(", typ, " value) {")
		f.Line("this.value = value;")
		f.Close("}")
		f.Blank()
	}
	if e.def.Kind == schema.KindInt {
		f.Line("// The runtime converts only to and from String and Double.")
		f.Line("@", f.name(enumTypeClass), ".Converter")
		f.Open("private ", f.name(doubleClass), " toNumber() {")
		f.Line("return ", value, ".doubleValue();")
		f.Close("}")
		f.Blank()
	} else {
		f.Line("@", f.name(enumTypeClass), ".Converter")
	}
	f.Open("public ", typ, " getValue() {")
	if e.hasFields() {
		f.Line("return this.value;")
	} else {
		e.printValueSwitch(f)
	}
	f.Close("}")
	f.Blank()
	f.Line("@", f.name(overrideClass))
	f.Open("public ", f.name(stringClass), " toString() {")
	f.Line(`return "`, e.name, `[value='" + `, value, ` + "']";`)
	f.Close("}")
}

func (e *enum) printValueSwitch(f *filePrinter) {
	f.Open("switch (this.ordinal()) {")
	last := len(e.def.Values) - 1
	for i, v := range e.def.Values[:last] {
		f.Line("case ", strconv.Itoa(i), ": return ", literal(v.Value), ";")
	}
	f.Line("default: return ", literal(e.def.Values[last].Value), ";")
	f.Close("}")
}

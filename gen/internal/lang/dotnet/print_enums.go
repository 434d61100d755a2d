package dotnet

import "github.com/sdkforge/sdkforge/schema"

func (f *filePrinter) enums(enums []*enum) {
	f.begin()
	for i, e := range enums {
		if i > 0 {
			f.Blank()
		}
		f.doc(e.def.Description)
		if e.isStruct() {
			f.Line("[", f.runtime("EnumType"), "]")
		}
		f.enumHeading(e)
		f.Open("{")
		for j, v := range e.def.Values {
			f.doc(v.Description)
			f.obsolete(v.Deprecation)
			f.enumValue(e, j)
		}
		if e.isStruct() {
			f.Blank()
			f.structBody(e)
		}
		f.Close("}")
	}
}

func (f *filePrinter) enumHeading(e *enum) {
	switch e.def.Kind {
	case schema.KindInt:
		f.Line("public enum ", e.name)
	case schema.KindBool:
		f.Line("public static class ", e.name)
	default:
		f.Line("public readonly struct ", e.name, " : global::System.IEquatable<", e.name, ">")
	}
}

func (f *filePrinter) enumValue(e *enum, i int) {
	name, value := e.values[i], literal(e.def.Values[i].Value)
	switch e.def.Kind {
	case schema.KindInt:
		f.Line(name, " = ", value, ",")
	case schema.KindBool:
		f.Line(public(hidesObjectMember(name)), "const bool ", name, " = ", value, ";")
	default:
		f.Line(public(hidesObjectMember(name)), "static ", e.name, " ", name, " => new(", value, ");")
	}
}

// structBody prints what makes a struct an enum. The runtime needs the constructor and the conversion.
func (f *filePrinter) structBody(e *enum) {
	const hidden = "[global::System.ComponentModel.EditorBrowsable(global::System.ComponentModel.EditorBrowsableState.Never)]"
	name, isText := e.name, e.def.Kind == schema.KindString
	primitive := simpleTypes[e.def.Kind].name
	f.Line("private readonly ", primitive, " _value;")
	f.Line("private ", name, "(", primitive, " value) => _value = value;")
	f.Blank()
	f.Line("public static explicit operator ", primitive, "(", name, " value) => value._value;")
	f.Line("public static bool operator ==(", name, " left, ", name, " right) => left._value == right._value;")
	f.Line("public static bool operator !=(", name, " left, ", name, " right) => left._value != right._value;")
	f.Line("public bool Equals(", name, " other) => this == other;")
	f.Line(hidden)
	f.Line("public override bool Equals(object? obj) => obj is ", name, " other && this == other;")
	f.Line(hidden)
	f.Line("public override int GetHashCode() => ", choose(isText, "_value?.GetHashCode() ?? 0;", "_value.GetHashCode();"))
	f.Line("public override string ToString() => ", choose(isText, "_value;", "_value.ToString();"))
}

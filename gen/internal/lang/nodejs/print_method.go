package nodejs

import (
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
)

func (f *filePrinter) methodInterfaces(r *resource) {
	if !slices.ContainsFunc(r.methods, func(m *method) bool { return m.args.exists() || m.result.exists() }) {
		return
	}
	f.Blank()
	f.Open("export declare namespace ", r.name, " {")
	for _, m := range r.methods {
		for _, i := range []*iface{&m.args, &m.result} {
			if i.exists() {
				f.iface(i)
			}
		}
	}
	f.Close("}")
}

func (f *filePrinter) method(m *method) {
	if m.args.exists() {
		f.Open(m.name, "(args) {")
		f.Line("args = args ?? {};")
	} else {
		f.Open(m.name, "() {")
	}
	f.warn(m.warning)
	f.Open("const props = {")
	f.Line(wire.Receiver, ": this,")
	f.values("args", m.values)
	f.Close("};")

	arguments := quote(m.def.Token) + ", props, this"
	hide, hidden := f.hiding(m.secret)
	f.from(m.def.Pos)
	switch {
	case m.def.Returns == nil:
		f.Line("pulumi.runtime.call(", arguments, f.packageArgument(), ");")
	case m.Style == wire.ReturnsPlainValue:
		f.Line("return utilities.callAsync(", arguments, `, { property: "res" }`, f.packageArgument(), ");")
	case m.Style == wire.ReturnsPlainResult:
		f.Line("return utilities.callAsync(", arguments, ", {}", f.packageArgument(), ");")
	case m.Style == wire.ReturnsValue:
		f.Line("return ", hide, "pulumi.runtime.call(", arguments, f.packageArgument(), ").apply(utilities.soleValue)", hidden, ";")
	case m.Style == wire.ReturnsLifted:
		f.Line("return ", hide, "pulumi.runtime.call(", arguments, f.packageArgument(), ").apply((result) => result?.[", quote(m.Results[0].Name), "])", hidden, ";")
	default:
		f.Line("return ", hide, "pulumi.runtime.call(", arguments, f.packageArgument(), ")", hidden, ";")
	}
	f.Close("}")
}

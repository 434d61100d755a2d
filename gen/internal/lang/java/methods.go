package java

import (
	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
)

// placeMethodData places the classes of the methods' arguments and results: BoxOpenArgs and BoxOpenResult.
func (n *namer) placeMethodData() {
	for _, def := range reach.Resources(n.pkg) {
		for _, m := range def.Methods {
			fn := n.functionOf[m.Function]
			if fn == nil {
				continue
			}
			stem := identifier(n.resourceOf[def].name + names.UpperFirst(m.Name))
			if len(wire.CallOf(fn.def, false).Inputs) > 0 {
				fn.args = n.placeData(fn.def, inputsPackage, stem, "Args", callArgsClass)
			}
			if fn.def.Result() != nil {
				fn.result = n.placeData(fn.def, outputsPackage, stem, "Result", nil)
			}
		}
	}
}

// nameMethods names the methods in b.members, which holds the names of the class's getters.
func (b *builder) nameMethods(r *resource) {
	for _, m := range r.def.Methods {
		if fn := b.functionOf[m.Function]; fn != nil {
			r.methods = append(r.methods, fn)
			b.batch.Add(&fn.name, claim(accessorName(names.LowerFirst(m.Name), isResourceMethod), "_", m.Name, fn.def.Pos))
		}
	}
	b.batch.Settle(&b.members)
}

func (b *builder) buildMethods(r *resource) {
	for _, fn := range r.methods {
		call := wire.CallOf(fn.def, false)
		if fn.args != nil {
			fn.args.description = fn.def.Inputs.Description
			b.buildArguments(fn.args, call.Inputs, argsForm)
		}
		b.buildResult(fn)
		b.usesResults = b.usesResults || call.Style.IsPlain()
		if call.Style.IsPlain() {
			fn.plainNote = b.secrets.PlainResultNote(fn.def, "Output.of(result).asSecret()")
		}

		form := signature{name: fn.name, future: call.Style.IsPlain(), args: fn.args}
		if reach.AllOptional(call.Inputs) {
			fn.signatures = append(fn.signatures, form)
		}
		if form.takes = argsObject; fn.args != nil {
			fn.signatures = append(fn.signatures, form)
		}
	}
}

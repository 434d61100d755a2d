package python

import (
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/schema"
)

// A usage says where an object type is reached from, which decides its classes and their names.
type usage uint8

const (
	inResourceInput usage = 1 << iota
	inResourceOutput
	inFunctionInput // of a method too
	inFunctionOutput
	inMethodInput
	inOtherOutput

	inOutput   = inResourceOutput | inFunctionOutput | inOtherOutput
	inFunction = inFunctionInput | inFunctionOutput
)

type usages struct {
	pkg   *schema.Package
	found map[*schema.Object]usage
}

func findUsages(pkg *schema.Package) map[*schema.Object]usage {
	u := usages{pkg, make(map[*schema.Object]usage, len(pkg.Objects))}
	u.markAll(pkg.Config.Properties, inOtherOutput)
	for _, r := range reach.Resources(pkg) {
		u.markAll(r.Inputs, inResourceInput)
		u.markAll(reach.Properties(r.State), inResourceInput)
		u.markAll(r.Outputs, inResourceOutput)
	}
	for _, f := range pkg.Functions {
		u.markAll(reach.Properties(f.Inputs), inFunctionInput)
		if f.Receiver != nil {
			u.markAll(reach.Properties(f.Inputs), inMethodInput)
		}
		switch {
		case f.Returns == nil:
		case f.Returns.Kind == schema.KindObject:
			// The object itself becomes a result class in the function's own file.
			u.markAll(f.Returns.Object.Properties, inFunctionOutput)
		case f.Receiver != nil && f.Returns.Plain:
			u.mark(f.Returns, inOtherOutput)
		}
	}
	return u.found
}

func (u usages) markAll(props []*schema.Property, use usage) {
	for _, p := range props {
		u.mark(p.Type, use)
	}
}

func (u usages) mark(t *schema.Type, use usage) {
	t.Leaves(func(leaf *schema.Type) {
		if o := leaf.Object; o != nil && o.Package == u.pkg && u.found[o]&use == 0 {
			u.found[o] |= use
			u.markAll(o.Properties, use)
		}
	})
}

package java

import (
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

type objectForm struct {
	def  *schema.Object
	form form
}

// findPulumiForms finds the forms of objects that Pulumi's SDK has classes for.
func (n *namer) findPulumiForms() {
	for _, r := range reach.Resources(n.pkg) {
		if !r.IsOverlay {
			n.useProperties(r.Inputs, argsForm)
			n.useProperties(reach.Properties(r.State), argsForm)
			n.useProperties(r.Outputs, outputForm)
		}
	}
	for _, f := range n.pkg.Functions {
		if n.functionOf[f] != nil && f.Receiver == nil {
			n.useProperties(reach.Properties(f.Inputs), argsForm)
			n.useProperties(reach.Properties(f.Inputs), plainForm)
			n.useProperties(reach.Properties(f.Result()), outputForm)
		}
	}
	n.usePending()
	// The config comes after all the plain forms are known, since it gives way to them.
	n.useProperties(n.pkg.Config.Properties, configForm)
	n.usePending()
}

// findOtherForms finds the forms that only methods need, and the results that Pulumi's SDKs give as Void.
func (n *namer) findOtherForms() {
	for _, f := range n.pkg.Functions {
		if n.functionOf[f] == nil {
			continue
		}
		if f.Receiver != nil {
			n.useProperties(wire.CallOf(f, false).Inputs, argsForm)
			n.useProperties(reach.Properties(f.Result()), outputForm)
		}
		if f.Returns != nil && f.Result() == nil {
			n.use(f.Returns, outputForm)
		}
	}
	n.usePending()
}

func (n *namer) useProperties(properties []*schema.Property, f form) {
	for _, p := range properties {
		n.use(p.Type, f)
	}
}

func (n *namer) use(t *schema.Type, f form) {
	switch t.Kind {
	case schema.KindArray, schema.KindMap:
		n.use(t.Elem, f)
	case schema.KindUnion:
		for _, m := range t.Union.Members {
			if readsAsPrimitive(m, f) {
				return
			}
			n.use(m, f)
		}
	case schema.KindObject:
		if t.Object.Package == n.pkg {
			n.useObject(t.Object, f)
		}
	}
}

func (n *namer) useObject(def *schema.Object, f form) {
	o := n.objectOf[def]
	if o == nil {
		o = new(object)
		n.objectOf[def] = o
	}
	if f == configForm && o.classes[plainForm] != nil {
		f = outputForm // Both would be inputs.Lid.
	}
	if o.classes[f] == nil {
		o.classes[f] = &dataClass{base: [forms]*class{argsForm: resourceArgsClass, plainForm: invokeArgsClass}[f], description: def.Description}
		n.pending = append(n.pending, objectForm{def, f})
	}
}

func (n *namer) usePending() {
	for len(n.pending) > 0 {
		next := n.pending[len(n.pending)-1]
		n.pending = n.pending[:len(n.pending)-1]
		n.useProperties(next.def.Properties, next.form.inner())
	}
}

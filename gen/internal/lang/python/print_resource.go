package python

import (
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
)

func (p filePrinter) resourceFile(r *resource) {
	p.header()
	p.imports(&r.source, false, "_utilities")
	p.all([]binding{r.resourceNames.args, r.class})
	if r.deprecation != "" {
		p.Blank()
		p.warnDeprecation(r.deprecation)
	}
	p.gap()
	p.class(r.args)
	if r.lookup != nil && r.lookup.state != nil {
		p.gap()
		p.class(r.lookup.state)
	}
	p.gap()
	p.Line("@pulumi.type_token(", quote(r.def.Token), ")")
	p.Open("class ", r.class.name, "(pulumi.", wire.BaseClass(r.def), "):")
	if p.doc(r.def.Description) {
		p.Blank()
	}
	p.overloads(r)
	p.internalInit(r)
	if r.lookup != nil {
		p.get(r)
		if r.lookup.exists.name != "" {
			p.exists(r)
		}
	}
	for i := range r.outputs {
		p.output(r, &r.outputs[i])
	}
	for _, m := range r.methods {
		p.method(m)
	}
	p.Dedent()
}

func (p filePrinter) optsParam(r *resource) {
	p.Line("opts: ", r.spelling.typing, "Optional[pulumi.ResourceOptions] = None,")
}

func (p filePrinter) overloads(r *resource) {
	// An editor shows an overload's docstring at a call, and not the class's.
	summary, _, _ := strings.Cut(p.text(r.def.Description), "\n\n")
	if summary == "" || strings.Contains(summary, "```") {
		summary = "Creates the resource " + r.class.name + "."
	}
	begin := func() {
		p.Line("@", r.spelling.typing, "overload")
		p.Open("def __init__(")
		p.Line("__self__,")
		p.Line("resource_name: ", r.builtins, "str,")
	}
	end := func(params []param) {
		p.continueWith("):")
		doc := docstring{filePrinter: p}
		doc.paragraph(summary)
		doc.param("resource_name", "The resource's name, which is unique in the stack.")
		doc.param("opts", "Options that control how the resource is managed.")
		doc.params(params)
		doc.close()
		p.Dedent()
		p.Blank()
	}

	begin()
	p.optsParam(r)
	p.optionalParams(r.inputs)
	p.Line("__props__=None,")
	end(r.inputs)

	begin()
	if !reach.AllOptional(r.def.Inputs) {
		p.Line("args: ", r.args.name, ",")
	} else {
		p.Line("args: ", r.spelling.typing, "Optional[", r.args.name, "] = None,")
	}
	p.optsParam(r)
	end(nil)

	p.Line("def __init__(__self__, resource_name: ", r.builtins, "str, *args, **kwargs):")
	p.Line("    _utilities.init_resource(__self__._internal_init, ", r.args.name, ", resource_name, args, kwargs)")
}

func (p filePrinter) internalInit(r *resource) {
	p.Blank()
	p.Open("def _internal_init(")
	p.Line("__self__,")
	p.Line("resource_name,")
	p.Line("opts=None,")
	for i := range r.inputs {
		p.Line(r.inputs[i].name, "=None,")
	}
	p.Line("__props__=None,")
	p.continueWith("):")
	p.logDeprecation(r.class.name, r.deprecation)
	p.resourceOptions(r)
	p.Open("if opts.id is None:")
	for i := range r.inputs {
		in := &r.inputs[i]
		p.applyDefault(in.name, in.fallbacks)
		if in.prop.Required {
			p.Line(`_utilities.require(opts, "`, in.name, `", `, in.name, ")")
		}
	}
	p.Start("__props__ = _utilities.properties(", r.args.name, ", ")
	p.dict(r.inputs, r.computed, ")")
	p.Dedent()
	base, pragma := "super()", ""
	if r.builtins != "" {
		// mypy knows super only by its bare name.
		base, pragma = r.builtins+"super("+r.class.name+", __self__)", "  # type: ignore[misc]"
	}
	p.Start(base, ".__init__(", quote(wire.BaseToken(r.def)), ", resource_name, __props__, opts")
	if r.def.IsComponent {
		p.Text(", remote=True")
	}
	p.End(", package_ref=_utilities.package_ref())", pragma)
	if len(r.hiddenOutputs) > 0 {
		p.Line(`_utilities.hide_outputs(__self__, "`, strings.Join(r.hiddenOutputs, `", "`), `")`)
	}
	p.Dedent()
}

func (p filePrinter) resourceOptions(r *resource) {
	p.Start("opts = _utilities.resource_options(opts, __props__")
	if r.def.IsComponent {
		p.Text(", component=True")
	}
	list := func(name string, values []string) {
		if len(values) > 0 {
			p.End(", ", name, "=[")
			for _, value := range values {
				p.Line(`    "`, escape(value, false), `",`)
			}
			p.Start("]")
		}
	}
	list("aliases", r.def.Aliases)
	list("secret_outputs", r.secretOutputs)
	list("replace_on_changes", r.replaceOnChanges)
	p.End(")")
}

func (p filePrinter) beginStatic(r *resource, s *static, named bool) {
	p.Blank()
	p.Line("@", r.builtins, "staticmethod")
	p.Open("def ", s.name, "(")
	if named {
		p.Line("resource_name: ", r.builtins, "str,")
	}
	p.Line("id: pulumi.Input[", r.builtins, "str],")
	p.optsParam(r)
	p.optionalParams(s.params)
}

func (p filePrinter) get(r *resource) {
	l := r.lookup
	p.beginStatic(r, &l.get, true)
	p.continueWith(`) -> "`, r.class.name, `":`)
	doc := docstring{filePrinter: p}
	doc.paragraph("Reads an existing resource, which the stack then does not manage.")
	doc.param("resource_name", "A name for the result, which is unique in the stack.")
	doc.param("id", "The ID by which the provider knows the resource.")
	doc.param("opts", "Options that control the lookup.")
	doc.params(l.get.params)
	doc.close()
	p.Line("opts = pulumi.ResourceOptions.merge(opts, pulumi.ResourceOptions(id=id))")
	holder := r.args
	if l.state != nil {
		holder = l.state
	}
	p.Start("__props__ = _utilities.properties(", holder.name, ", ")
	p.dict(l.get.params, l.computed, ")")
	p.Line("return ", r.class.name, "(resource_name, opts=opts, __props__=__props__)")
	p.Dedent()
}

func (p filePrinter) exists(r *resource) {
	p.beginStatic(r, &r.lookup.exists, false)
	p.continueWith(") -> pulumi.Output[", r.builtins, "bool]:")
	p.Line(`"""Asks the provider whether it has a resource with this ID."""`)
	p.Start("return _utilities.exists(", quote(r.def.Token), ", id, ")
	p.dict(r.lookup.exists.params, nil, ", opts)")
	p.Dedent()
}

func (p filePrinter) output(r *resource, f *field) {
	p.Blank()
	switch l := r.lookup; {
	case l != nil && f.name == l.get.public:
		p.Line("@_utilities.property_and_static(", l.get.name, ")")
	case l != nil && f.name == l.exists.public:
		p.Line("@_utilities.property_and_static(", l.exists.name, ")")
	default:
		p.Line("@", r.builtins, "property")
	}
	p.getter(f, true)
}

func (p filePrinter) method(m *method) {
	if m.result != nil {
		p.Blank()
		p.class(m.result)
	}
	p.Blank()
	p.Open("def ", m.name, "(")
	p.Line("__self__,")
	if len(m.params) > 0 {
		p.Line("*,")
	}
	for _, arg := range m.params {
		if arg.prop.Required {
			p.Line(arg.name, ": ", arg.annotation, ",")
		} else {
			p.Line(arg.name, ": ", arg.annotation, " = None,")
		}
	}
	p.continueWith(") -> ", m.returns, ":")
	doc := docstring{filePrinter: p}
	doc.paragraph(p.text(m.def.Description))
	doc.paragraph(m.note)
	doc.params(m.params)
	doc.close()
	p.logDeprecation(m.name, m.def.Deprecation)
	hide, hidden := hiding(m.secret)
	switch {
	case m.result == nil:
		p.Open("_utilities.call(", quote(m.def.Token), ", {")
	case m.plain:
		p.Open("return _utilities.call_plain(", quote(m.def.Token), ", {")
	default:
		p.Open("return ", hide, "_utilities.call(", quote(m.def.Token), ", {")
	}
	p.Line(quote(wire.Receiver), ": __self__,")
	p.entries(m.params)
	switch {
	case m.result == nil:
		p.Close("}, __self__)")
	case m.pick == "":
		p.Close("}, __self__, __self__.", m.result.name, ")", hidden)
	case m.plain:
		p.Close("}, __self__, __self__.", m.result.name, ").", m.pick)
	default:
		p.Close("}, __self__, __self__.", m.result.name, ").apply(lambda result: result.", m.pick, ")", hidden)
	}
	p.Dedent()
}

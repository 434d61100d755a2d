package dotnet

// deployment is the runtime's object through which functions and methods are called.
const deployment = "global::Pulumi.Deployment.Instance."

// hides reports whether a method has the name of an inherited property, or the signature of an inherited method.
func (m *method) hides() bool {
	if m.name == m.owner.suppliedAs("urn") || m.name == m.owner.suppliedAs("id") {
		return true
	}
	return m.args == nil && m.owner.hides(m.name) && m.name != "Equals" && m.name != "ReferenceEquals"
}

func (f *filePrinter) method(m *method) {
	f.doc(m.def.Description)
	f.obsolete(m.def.Deprecation)
	f.signature(m.signature())
	f.Start("    => ")
	if m.secret {
		f.Text(f.s.helperClass(secretsHelper), ".Marked(")
	}
	f.Text(deployment, "Call")
	if m.result != nil {
		f.Text("<", m.result.name, ">")
	}
	f.Text("(", quote(m.def.Token), ", ")
	if m.args == nil {
		f.Text("global::Pulumi.CallArgs.Empty")
	} else {
		f.Text("args ?? new()")
	}
	f.Text(", this, null", f.packageArgument(), ")")
	if m.unwraps {
		f.Text(".Apply(result => result.", m.result.members[0].name, ")")
	}
	f.End(choose(m.secret, ");", ";"))
}

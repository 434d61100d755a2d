package java

// helpers are the classes of templates/java that generated code calls.
type helpers struct {
	settings, values, unions, shapes, results, secrets, nestedSecrets, providerInputs, lookups, registration *class
}

// placeHelpers gives the helpers a package that no module has, so that their names are always the same.
func (n *namer) placeHelpers() {
	name := "internal"
	for n.root.children[name] != nil {
		name += "_"
	}
	pkg := n.child(n.root, name, n.pkg.Pos).name
	helper := func(name string) *class { return &class{pkg: pkg, name: name} }
	n.helpers = helpers{
		settings: helper("Settings"), values: helper("Values"), unions: helper("Unions"), shapes: helper("Shapes"), results: helper("Results"),
		secrets: helper("Secrets"), nestedSecrets: helper("NestedSecrets"), providerInputs: helper("ProviderInputs"),
		lookups: helper("Lookups"), registration: helper("Registration"),
	}
}

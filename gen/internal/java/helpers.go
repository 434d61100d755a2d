package java

// helpers are the classes of templates/java that generated code calls.
type helpers struct {
	settings, results, secrets, nestedSecrets *class
}

// placeHelpers gives the helpers a package that no module has, so that their names are always the same.
func (n *namer) placeHelpers() {
	name := "internal"
	for n.root.children[name] != nil {
		name += "_"
	}
	pkg := n.child(n.root, name, n.pkg.Pos).name
	n.helpers = helpers{
		&class{pkg: pkg, name: "Settings"}, &class{pkg: pkg, name: "Results"},
		&class{pkg: pkg, name: "Secrets"}, &class{pkg: pkg, name: "NestedSecrets"},
	}
}

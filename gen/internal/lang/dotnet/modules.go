package dotnet

import (
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/schema"
)

// A namespace is one level of a C# namespace. The global one has no parent and no name.
type namespace struct {
	parent *namespace
	// want is the name that Pulumi's generator gives, and name the one that it got. full has all the levels.
	want, name, full string
	pos              schema.Pos
	// alias is set for a namespace that only sorts classes, such as Inputs. If a resource has its name, it takes this one.
	alias string

	children []*namespace
	childOf  map[string]*namespace
	// classes leaves out the companions, and claims has the claim for the name of each.
	classes []*class
	claims  []names.Claim
}

// descend returns the namespace at a dotted path below n, and makes what is missing of it.
func (n *namespace) descend(path string, pos schema.Pos) *namespace {
	for part := range strings.SplitSeq(path, ".") {
		if part != "" {
			n = n.child(part, "", pos)
		}
	}
	return n
}

// child returns a namespace inside n. One that is asked for without an alias, as a module is, keeps none.
func (n *namespace) child(want, alias string, pos schema.Pos) *namespace {
	child := n.childOf[want]
	if child == nil {
		child = &namespace{parent: n, want: want, alias: alias, pos: pos}
		if n.childOf == nil {
			n.childOf = map[string]*namespace{}
		}
		n.children, n.childOf[want] = append(n.children, child), child
	}
	if alias == "" {
		child.alias = ""
	}
	return child
}

func (n *namespace) declare(c *class, wish names.Claim) *class {
	c.home = n
	n.classes, n.claims = append(n.classes, c), append(n.claims, wish)
	return c
}

// contains reports whether inner is n or lies below it.
func (n *namespace) contains(inner *namespace) bool {
	for inner != nil && inner != n {
		inner = inner.parent
	}
	return inner == n
}

// moduleOf returns the namespace of a resource or an enum.
func (n *namer) moduleOf(def *schema.Definition) *namespace { return n.moduleIn(n.root, def) }

// tokenModuleOf returns the namespace of a function, which follows the package in the token.
// That is another than the schema's own only with allowedPackageNames.
func (n *namer) tokenModuleOf(def *schema.Definition) *namespace {
	return n.moduleIn(n.tokenRoot(def), def)
}

func (n *namer) tokenRoot(def *schema.Definition) *namespace {
	name, _, _ := strings.Cut(def.Token, ":")
	if p := n.pkg.Parameterization; name == n.pkg.Name || name == "pulumi" || p != nil && p.Extension && name == p.BaseName {
		return n.root
	}
	return n.top.descend(n.opts.namespaceOf(name), def.Pos)
}

func (n *namer) moduleIn(parent *namespace, def *schema.Definition) *namespace {
	if def.Module == "" {
		return parent
	}
	return parent.descend(n.opts.namespaceOf(def.Module), def.Pos)
}

// sideOf returns the namespace of a definition's input classes, or of its output classes.
func (n *namer) sideOf(def *schema.Definition, inputs bool) *namespace {
	want, alias := "Outputs", "OutputTypes"
	if inputs {
		want, alias = "Inputs", "InputTypes"
	}
	if n.opts.kubernetes() {
		return n.tokenRoot(def).child("Types", "AllTypes", def.Pos).child(want, alias, def.Pos).descend(n.opts.namespaceOf(def.Module), def.Pos)
	}
	return n.tokenModuleOf(def).child(want, alias, def.Pos)
}

// placeRoot makes the package's own namespace.
func (n *namer) placeRoot() {
	n.top = n.global.descend(n.opts.RootNamespace, n.pkg.Pos)
	n.root = n.top.descend(n.opts.namespaceOf(n.pkg.Name), n.pkg.Pos)
}

// avoidRuntimeTypes renames each namespace directly inside Pulumi that has the name of a type of the runtime.
// No program could name such a namespace.
func (n *namer) avoidRuntimeTypes(pulumi *namespace) {
	for _, child := range pulumi.children {
		if !takenInRuntime(child.want) {
			continue
		}
		// Pulumi's generator gives the package "config" the same name, so that one is no surprise.
		if child.want != "Config" {
			n.problems.Warnf(child.pos, "the package's namespace in .NET is Pulumi.%s_, because Pulumi.%[1]s is a type of Pulumi's runtime", child.want).
				Hint = "choose another under language.csharp.namespaces"
		}
		child.want += "_"
	}
}

// settle names the classes and the namespaces in ns, and then all below it. Where two want one name, it goes to
// the first of these: the provider or the config, a module, a definition, a namespace that only sorts classes, a helper.
func (n *namer) settle(ns *namespace) {
	n.scope.Reset()
	if ns.full == "Pulumi" {
		n.avoidRuntimeTypes(ns)
	}
	if ns == n.root {
		for _, c := range n.fixed {
			n.scope.Take(c.name, schema.Pos{})
		}
	}
	n.claimChildren(ns, false)
	for i, c := range ns.classes {
		n.batch.Add(&c.name, ns.claims[i])
	}
	n.claimChildren(ns, true)
	n.batch.Settle(&n.scope)
	ns.claims = nil
	n.nameCompanions(ns)

	for _, c := range ns.classes {
		n.noteName(c.name)
	}
	for _, child := range ns.children {
		n.noteName(child.name)
		child.full = strings.TrimPrefix(ns.full+"."+child.name, ".")
		n.settle(child)
	}
}

func (n *namer) claimChildren(ns *namespace, sorting bool) {
	for _, child := range ns.children {
		if (child.alias != "") != sorting {
			continue
		}
		c := claim(child.want, "Module", "", child.want, child.pos)
		if sorting {
			c.Fallback = child.alias
		} else if c.Fallback == "" {
			c.Fallback = joinWords("V" + child.want)
		}
		n.batch.Add(&child.name, c)
	}
}

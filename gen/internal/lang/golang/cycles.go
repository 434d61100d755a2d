package golang

import (
	"cmp"
	"maps"
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/schema"
)

type importEdge struct{ from, to *goPackage }

// cutCycles finds the imports that Go would refuse because they close a cycle. It admits imports
// in the order of their folders' names, so the choice does not move when a module gains a type.
func (c *catalog) cutCycles() {
	edges := c.importEdges()
	imports := map[*goPackage][]*goPackage{}
	for _, edge := range slices.SortedFunc(maps.Keys(edges), func(a, b importEdge) int {
		return cmp.Or(cmp.Compare(a.from.dir, b.from.dir), cmp.Compare(a.to.dir, b.to.dir))
	}) {
		if !leadsTo(imports, edge.to, edge.from, map[*goPackage]bool{}) {
			imports[edge.from] = append(imports[edge.from], edge.to)
			continue
		}
		if c.cut == nil {
			c.cut = map[importEdge]bool{}
		}
		c.cut[edge] = true
		from, to := cmp.Or(edge.from.dir, "index"), cmp.Or(edge.to.dir, "index")
		c.problems.Warnf(edges[edge], "modules %s and %s depend on each other, which Go packages cannot, so in Go %s takes and gives the types of %s untyped", from, to, from, to).
			Hint = "move the types that they share to a third module, or merge the two with language.go.moduleToPackage"
	}
}

func leadsTo(imports map[*goPackage][]*goPackage, from, to *goPackage, seen map[*goPackage]bool) bool {
	if from == to {
		return true
	}
	if seen[from] {
		return false
	}
	seen[from] = true
	return slices.ContainsFunc(imports[from], func(next *goPackage) bool { return leadsTo(imports, next, to, seen) })
}

// importEdges returns the imports between the catalog's own packages, each with its first cause.
func (c *catalog) importEdges() map[importEdge]schema.Pos {
	edges := map[importEdge]schema.Pos{}
	for _, pkg := range c.packages {
		add := func(t *schema.Type, pos schema.Pos) {
			def := namedLeaf(t)
			if def == nil || def.Package != c.schema {
				return
			}
			if edge := (importEdge{pkg, c.packageOf(def)}); edge.to != pkg && edges[edge] == (schema.Pos{}) {
				edges[edge] = pos
			}
		}
		addAll := func(owner *schema.Definition, lists ...[]*schema.Property) {
			for _, list := range lists {
				for _, p := range list {
					if !owner.IsOverlay {
						add(p.Type, p.Pos)
					}
				}
			}
		}
		for _, o := range pkg.objects {
			addAll(&o.def.Definition, o.def.Properties)
		}
		for _, r := range pkg.resources {
			addAll(&r.def.Definition, r.def.Inputs, r.def.Outputs, reach.Properties(r.def.State))
			for _, m := range r.methods {
				addAll(&r.def.Definition, m.Inputs, m.Results)
			}
		}
		for _, f := range pkg.functions {
			addAll(&f.def.Definition, reach.Properties(f.def.Inputs), reach.Properties(resultObject(f.def)))
			if f.def.Returns != nil && resultObject(f.def) == nil && !f.def.IsOverlay {
				add(f.def.Returns, f.def.Pos)
			}
		}
	}
	return edges
}

// namedLeaf returns the definition whose name appears in the Go spelling of t, or nil.
func namedLeaf(t *schema.Type) *schema.Definition {
	leaf := reach.Innermost(t)
	if leaf.Kind == schema.KindOpaque && leaf.Elem != nil {
		return nil
	}
	return leaf.Definition()
}

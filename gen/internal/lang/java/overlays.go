package java

import (
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/schema"
)

var codeOf = backend.CodeFilter(backend.SlashComment + "|" + backend.TripleQuoted + "|" + backend.Quoted)

// Supplies implements [backend.Supplier]. A class is found by the path of its file.
func (s *Surface) Supplies(def *schema.Definition, overlays map[string][]byte) bool {
	return slices.ContainsFunc([]string{inputsPackage, outputsPackage, enumsPackage}, func(inside string) bool {
		c := &class{pkg: s.undefinedPackage(def, inside, new(schema.Diagnostics)), name: className(def.Name)}
		return backend.Declares(codeOf(overlays[sourcePath(c)]), `\b(?:class|interface|enum|record)\s+NAME`, c.name)
	})
}

// undefinedPackage returns the package of a type that the schema does not define.
// The package need not exist, so a namer of its own works out the name.
func (s *Surface) undefinedPackage(def *schema.Definition, inside string, problems *schema.Diagnostics) string {
	n := namer{catalog: &catalog{pkg: s.pkg, opts: s.opts, packages: map[string]*javaPackage{}}, problems: problems, modules: map[moduleKey]*javaPackage{}}
	return n.child(n.typePackage(def), inside, def.Pos).name
}

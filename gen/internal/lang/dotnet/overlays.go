package dotnet

import (
	"regexp"
	"strings"
	"sync"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/schema"
)

// declaration matches the start of a type's declaration, and captures its name.
var declaration = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\b(?:class|struct|enum|interface|record)\s+(?:class\s+|struct\s+)?([\pL\pN_]+)`)
})

var codeOf = backend.CodeFilter(backend.SlashComment + "|" + backend.TripleQuoted + `|@"(?:[^"]|"")*"|` + backend.Quoted + `|(?m:^\s*#.*)`)

// namespaces captures the name in the declaration of a namespace.
var namespaces = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\bnamespace\s+([\pL\pN_.@]+)`) })

// Supplies implements [backend.Supplier]. A type that is both an input and an output needs a class in the namespace of each.
func (s *Surface) Supplies(def *schema.Definition, overlays map[string][]byte) bool {
	input, output := s.opaqueOf[opaqueKey{def, true}], s.opaqueOf[opaqueKey{def, false}]
	if input == nil && output == nil {
		// The SDK uses the primitive type beside the reference, and has no namespace in mind.
		return s.handWritten[names.UpperFirst(def.Name)]
	}
	lacks := func(c *class) bool { return c != nil && !declaredIn(overlays, c.home.full, c.name) }
	return !lacks(input) && !lacks(output)
}

// declaredIn reports whether a file that opens a namespace, at once or level by level, declares a type.
func declaredIn(overlays map[string][]byte, namespace, name string) bool {
	unescaped := strings.NewReplacer("@", "").Replace
	for path, source := range overlays {
		opened := "."
		for _, match := range namespaces().FindAllSubmatch(codeOf(source), -1) {
			opened += string(match[1]) + "."
		}
		if strings.Contains(unescaped(opened), "."+unescaped(namespace)+".") && declaredTypes(map[string][]byte{path: source})[name] {
			return true
		}
	}
	return false
}

// declaredTypes returns the names of the types that the C# files among the overlays declare.
func declaredTypes(overlays map[string][]byte) map[string]bool {
	declared := map[string]bool{}
	for path, source := range overlays {
		if strings.HasSuffix(path, ".cs") {
			for _, match := range declaration().FindAllSubmatch(codeOf(source), -1) {
				declared[string(match[1])] = true
			}
		}
	}
	return declared
}

// available returns a class if code can name it, and nil if it is left to an overlay that is not there.
// Another package is trusted to have its overlays.
func (b *builder) available(c *class) *class {
	if c == nil || !c.overlay || b.handWritten[c.name] || !b.global.contains(c.home) {
		return c
	}
	b.problems.Warnf(c.def.Pos, "no .NET overlay declares %s for %q, so a more general type stands in for it", c.fullName(), c.def.Token)
	return nil
}

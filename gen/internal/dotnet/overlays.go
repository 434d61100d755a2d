package dotnet

import (
	"regexp"
	"strings"
	"sync"
)

// declaration matches the start of a type's declaration, and captures its name.
var declaration = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)^[^/\n]*?\b(?:class|struct|enum|interface|record)\s+(?:class\s+|struct\s+)?([\pL\pN_]+)`)
})

// declaredTypes returns the names of the types that the C# files among the overlays declare.
func declaredTypes(overlays map[string][]byte) map[string]bool {
	declared := map[string]bool{}
	for path, source := range overlays {
		if strings.HasSuffix(path, ".cs") {
			for _, match := range declaration().FindAllSubmatch(source, -1) {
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

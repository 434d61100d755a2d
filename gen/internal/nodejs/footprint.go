package nodejs

import (
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/backend"
)

// Footprint says what other tools leave in the SDK's folder.
func (s *Surface) Footprint() backend.Footprint {
	built := []string{"bin", "build", "dist"}
	// tsc compiles an overlay where it stands, and carries over a header that it may have.
	for name := range s.overlays {
		if stem, isSource := strings.CutSuffix(name, ".ts"); isSource {
			built = append(built, stem+".js", stem+".d.ts")
		}
	}
	return backend.Footprint{
		Sources:    []string{"*.ts", "*.js", "tsconfig.json"},
		Headerless: []string{"package.json", "tsconfig.json", "README.md"},
		Lines:      map[string][]string{".gitattributes": backend.PulumiAttributes, ".gitignore": {"node_modules/", "bin/"}},
		Support:    []string{"index.ts", "input.ts", "output.ts", "vars.ts"},
		Plugin:     "package.json",
		// Only an SDK's root has utilities.js, so another folder with one is a copy, such as tsc's outDir.
		Projects:  []string{"package.json", "utilities.js"},
		Built:     built,
		Installed: []string{"node_modules"},
	}
}

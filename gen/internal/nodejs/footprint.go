package nodejs

import "github.com/sdkforge/sdkforge/gen/internal/backend"

// Footprint says what other tools leave in the SDK's folder.
func (s *Surface) Footprint() backend.Footprint {
	return backend.Footprint{
		Headerless: []string{"package.json", "tsconfig.json", "README.md", ".gitattributes", ".gitignore"},
		Built:      []string{"bin", "build", "dist"},
	}
}

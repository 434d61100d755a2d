package python

import "github.com/sdkforge/sdkforge/gen/internal/backend"

// Footprint says what other tools leave in the SDK's folder.
func (s *Surface) Footprint() backend.Footprint {
	return backend.Footprint{
		Headerless: []string{"pyproject.toml", ".gitattributes", ".gitignore", s.Metadata.ReadmePath, s.Metadata.ImportName + "/py.typed", s.Metadata.ImportName + "/pulumi-plugin.json"},
		Built:      []string{"bin", "build", "dist", "venv"},
	}
}

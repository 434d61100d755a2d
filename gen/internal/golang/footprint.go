package golang

import "github.com/sdkforge/sdkforge/gen/internal/backend"

// Footprint says what other tools leave in the SDK's folder.
func (s *surface) Footprint() backend.Footprint {
	return backend.Footprint{
		Headerless: []string{"go.mod", ".gitattributes"},
		Built:      []string{"bin", "vendor"},
	}
}

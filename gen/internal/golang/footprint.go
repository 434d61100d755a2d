package golang

import (
	"path"

	"github.com/sdkforge/sdkforge/gen/internal/backend"
)

// Footprint says what other tools leave in the SDK's folder.
func (s *surface) Footprint() backend.Footprint {
	c := s.catalog
	plugin := path.Join(c.rootDir, "pulumi-plugin.json")
	headerless := []string{plugin, path.Join(c.rootDir, "doc.go")}
	if c.options.Generics == sideBySide {
		headerless = append(headerless, path.Join(c.rootDir, "x", "doc.go"))
	}
	if c.schema.SupportPack {
		headerless = append(headerless, "go.mod")
	}
	return backend.Footprint{
		Sources:    []string{"*.go"},
		Headerless: headerless,
		Lines:      map[string][]string{".gitattributes": backend.PulumiAttributes},
		Support:    []string{"pulumiTypes*.go", "pulumiEnums.go", "pulumiUtilities.go", "pulumiVersion.go", "init.go"},
		Plugin:     plugin,
		Projects:   []string{"go.mod"},
		Built:      []string{"bin", "vendor"},
		Installed:  []string{"vendor", "testdata"},
	}
}

package golang

import (
	"path"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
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
		FormOf:     s.formOf,
		Lines:      map[string][]string{".gitattributes": backend.PulumiAttributes},
		Merged:     func(name string) bool { return name == path.Join(c.folderOf(c.internal), "pulumiVersion.go") },
		Support:    []string{"pulumiTypes*.go", "pulumiEnums.go", "pulumiUtilities.go", "pulumiVersion.go", "init.go"},
		Plugin:     plugin,
		Projects:   []string{"go.mod"},
		Built:      []string{"bin", "vendor"},
		Installed:  []string{"vendor", "testdata"},
	}
}

func (s *surface) formOf(name string) backend.Form {
	c := s.catalog
	switch path.Base(name) {
	case "pulumi-plugin.json":
		return backend.MetadataForm(c.schema)
	case "doc.go":
		return backend.MetadataForm(c.schema, "package exports types, functions, subpackages for provisioning resources", c.rootDir, c.options.RootPackageName)
	case "go.mod":
		return backend.MetadataForm(c.schema, "module go require github.com/pulumi/pulumi/sdk/v3 v example.com", c.options.ImportBasePath, c.options.ModulePath)
	}
	return backend.Form{}
}

package python

import (
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/schema"
)

// Footprint says what other tools leave in the SDK's folder.
func (s *Surface) Footprint() backend.Footprint {
	root := s.Metadata.ImportName + "/"
	headerless := []string{root + "README.md", root + "py.typed", root + "pulumi-plugin.json"}
	// Both generators write pyproject.toml when the schema asks for it, and otherwise setup.py, which has a header.
	if slices.ContainsFunc(s.files, func(f backend.File) bool { return f.Path == "pyproject.toml" }) {
		headerless = append(headerless, "pyproject.toml")
	}
	return backend.Footprint{
		Sources:    []string{"*.py", "*.pyi", "pyproject.toml"},
		Headerless: headerless,
		FormOf:     s.formOf,
		Lines: map[string][]string{
			".gitattributes": backend.PulumiAttributes,
			".gitignore":     {"*.pyc", "__pycache__", ".mypy_cache", "dist", "build", "*.egg-info"},
		},
		Merged:    func(name string) bool { return name == root+"config/__init__.pyi" },
		Support:   []string{"__init__.py", "_inputs.py", "outputs.py", "_enums.py", "vars.py", "setup.py"},
		Plugin:    root + "pulumi-plugin.json",
		Projects:  []string{"pyproject.toml", "setup.py", "pyvenv.cfg"},
		Built:     []string{"bin", "build", "dist", "venv"},
		Installed: []string{"__pycache__", "site-packages", "*.egg-info"},
	}
}

func (s *Surface) formOf(name string) backend.Form {
	pkg := s.library.own.pkg
	switch strings.TrimPrefix(name, s.Metadata.ImportName+"/") {
	case "README.md":
		return backend.ReadmeForm(pkg, readOptions(pkg, new(schema.Diagnostics)).Readme)
	case "pulumi-plugin.json":
		return backend.MetadataForm(pkg)
	case "pyproject.toml":
		return backend.MetadataForm(pkg, "project description keywords readme README.md license text urls homepage repository",
			"requires-python dependencies parver semver typing-extensions python_version",
			"build-system build-backend setuptools.build_meta tool package-data py.typed pulumi-plugin.json")
	}
	return backend.Form{}
}

package python

import (
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/backend"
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
		Lines: map[string][]string{
			".gitattributes": backend.PulumiAttributes,
			".gitignore":     {"*.pyc", "__pycache__", ".mypy_cache", "dist", "build", "*.egg-info"},
		},
		Support:   []string{"__init__.py", "_inputs.py", "outputs.py", "_enums.py", "vars.py", "setup.py"},
		Plugin:    root + "pulumi-plugin.json",
		Projects:  []string{"pyproject.toml", "setup.py", "pyvenv.cfg"},
		Built:     []string{"bin", "build", "dist", "venv"},
		Installed: []string{"__pycache__", "site-packages", "*.egg-info"},
	}
}

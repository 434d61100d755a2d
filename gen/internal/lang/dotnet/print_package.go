package dotnet

import (
	"fmt"
	"strings"
	"text/template"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/templates"
)

// The language host finds a package's plugin by the first two, in the content folder of the NuGet package.
const (
	versionFile = "version.txt"
	pluginFile  = "pulumi-plugin.json"
	readmeFile  = "README.md"
)

var (
	projectTemplate   = templates.New("dotnet/project.csproj.tmpl", template.FuncMap{"text": msbuildText, "path": msbuildPath})
	utilitiesTemplate = templates.New("dotnet/Utilities.cs.tmpl", template.FuncMap{"quote": quote})
)

// projectFiles returns all but the classes that are made from the schema, and the overlays.
func (s *Surface) projectFiles() []backend.File {
	m := &s.manifest
	files := []backend.File{
		{Path: m.ID + ".csproj", Print: s.printProject},
		{Path: m.utilitiesPath, Print: s.printUtilities},
		backend.Verbatim(pluginFile, s.plugin.JSON()),
		backend.GitAttributes(),
		backend.Verbatim(".gitignore", []byte("# "+backend.Header+"\n/bin\n/obj\n")),
	}
	if m.HasVersion {
		files = append(files, backend.Verbatim(versionFile, []byte(m.Version+"\n")))
	}
	if _, given := s.overlays[readmeFile]; !given {
		files = append(files, backend.Verbatim(readmeFile, m.readme))
	}
	if m.license != nil {
		files = append(files, backend.Verbatim(backend.LicenseName, m.license))
	}
	return files
}

func (s *Surface) printProject(p *printer.Printer) {
	p.Line("<!-- ", backend.Header, " -->")
	projectTemplate.Render(p, &s.manifest)
}

func (s *Surface) printUtilities(p *printer.Printer) {
	p.Text(preamble)
	utilitiesTemplate.Render(p, struct {
		Namespace, Class, Attribute, Package, ID string
		HasVersion, HasConfig, Enums             bool
		Plugin                                   wire.Plugin
	}{s.root.full, s.utilities.name, s.typeAttribute.name, s.pkg.Name, s.manifest.ID, s.manifest.HasVersion, s.config != nil, s.helpers.Enums, s.plugin})
}

// msbuildText makes text stand for itself in a project file, where "$(Name)" would be replaced by a variable's value.
func msbuildText(text string) string {
	var b strings.Builder
	for i, r := range text {
		switch {
		case r == '%' || r == '"' || (r == '$' || r == '@') && strings.HasPrefix(text[i+1:], "("):
			fmt.Fprintf(&b, "%%%02X", r)
		case xmlEscape(r) != "":
			b.WriteString(xmlEscape(r))
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}

// msbuildPath escapes only what XML needs, since the maintainer's references may use MSBuild's variables.
func msbuildPath(text string) string {
	return strings.NewReplacer("&", "&amp;", "<", "&lt;", `"`, "&quot;").Replace(text)
}

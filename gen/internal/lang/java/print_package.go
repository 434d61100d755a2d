package java

import (
	"strings"
	"text/template"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/templates"
)

var (
	utilitiesTemplate = templates.New("java/Utilities.java.tmpl", nil)
	gradleTemplate    = templates.New("java/build.gradle.tmpl", template.FuncMap{"groovy": groovy, "pom": func(text string) string { return groovy(pomText(text)) }})
)

// packageFiles lists the files that hardly depend on the schema's definitions.
func (s *Surface) packageFiles() []backend.File {
	files := []backend.File{
		{Path: sourcePath(s.utilities), Print: s.printUtilities},
		backend.Verbatim(s.resourcePath("version.txt"), []byte(s.version)),
		backend.Verbatim(s.resourcePath("plugin.json"), s.plugin.JSON()),
		helperFile(s.helpers.settings), helperFile(s.helpers.unions), helperFile(s.helpers.shapes),
	}
	for _, helper := range [...]struct {
		class *class
		used  bool
	}{
		{s.helpers.values, s.usesValues}, {s.helpers.results, s.usesResults}, {s.helpers.secrets, s.usesSecrets},
		{s.helpers.providerInputs, s.usesProviderInputs}, {s.helpers.lookups, s.usesLookups}, {s.helpers.registration, s.isParameterized()},
	} {
		if helper.used {
			files = append(files, helperFile(helper.class))
		}
	}
	if len(s.secretTable) > 0 {
		files = append(files, helperFile(s.helpers.nestedSecrets, s.secretTable...))
	}

	// An overlay may replace any of these.
	replaceable := []backend.File{
		backend.Verbatim("README.md", s.readme),
		backend.Verbatim(".gitattributes", []byte("# "+backend.Header+"\n* linguist-generated\n")),
	}
	if s.license != nil {
		replaceable = append(replaceable, backend.Verbatim(backend.LicenseName, s.license))
	}
	if m := s.manifest; s.pkg.Installed {
		replaceable = append(replaceable, backend.File{Path: "pom.xml", Print: m.printPOM})
	} else if m != nil {
		replaceable = append(replaceable,
			backend.File{Path: "build.gradle", Print: s.printGradle},
			backend.Verbatim("settings.gradle", []byte("// "+backend.Header+"\n\nrootProject.name = "+groovy(m.Project)+"\n")),
			backend.File{Path: "pom.xml", Print: m.printPOM},
			backend.Verbatim(".gitignore", []byte("# "+backend.Header+"\n"+templates.Text("java/gitignore"))))
	}
	for _, f := range replaceable {
		if _, replaced := s.overlays[f.Path]; !replaced {
			files = append(files, f)
		}
	}
	return files
}

// helperFile returns a class of templates/java, moved to the SDK's own package.
// The lines of table become string arguments at the place that the class marks.
func helperFile(c *class, table ...string) backend.File {
	return backend.File{Path: sourcePath(c), Print: func(p *printer.Printer) {
		_, code, _ := strings.Cut(templates.Text("java/"+c.name+".java"), "\n")
		var arguments strings.Builder
		// The compiler joins the lines with a plus between them into one constant. A method has room for only some 8,000.
		room := 0
		for i, line := range table {
			separator := "\n                + "
			if room -= len(line); room < 0 || i%100 == 0 {
				separator, room = ",\n            ", maxLiteral-len(line)
			}
			arguments.WriteString(separator + quote(line))
		}
		code = strings.Replace(code, "/* the table */", arguments.String(), 1)
		appendASCII(p, []byte("// "+backend.Header+"\n\npackage "+c.pkg+";\n"+code))
	}}
}

func (s *Surface) printUtilities(p *printer.Printer) {
	var code printer.Printer
	utilitiesTemplate.Render(&code, map[string]string{
		"Header": backend.Header, "Package": s.utilities.pkg, "Class": s.utilities.name, "Helpers": s.helpers.settings.pkg,
		"VersionResource": quote("/" + s.resourceFolder() + "/version.txt"),
		"PluginResource":  quote("/" + s.resourceFolder() + "/plugin.json"),
		"Registration":    s.registration(),
	})
	appendASCII(p, code.Bytes())
}

// registration returns the arguments with which a parameterized package registers itself, or "" for any other.
func (s *Surface) registration() string {
	own, extends := s.plugin.Replacement, ""
	if s.plugin.Extension != nil {
		own, extends = s.plugin.Extension, ", true"
	}
	if own == nil {
		return ""
	}
	return quoteList([]string{s.plugin.Name, s.plugin.Version, s.plugin.Server, own.Name}) + ", VERSION, parameter" + extends
}

func (s *Surface) printGradle(p *printer.Printer) {
	gradleTemplate.Render(p, struct {
		*manifest
		Header, Resources string
		Plugin            wire.Plugin
		HasVersion        bool
	}{s.manifest, backend.Header, s.resourceFolder(), s.plugin, s.version != ""})
}

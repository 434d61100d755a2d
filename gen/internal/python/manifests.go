package python

import (
	"encoding/base64"
	"path"
	"strings"
	"text/template"

	"github.com/sdkforge/sdkforge/gen/internal/backend"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/templates"
)

// A manifest is what pyproject.toml and setup.py are printed from.
type manifest struct {
	Metadata
	Header string
	// Data has the patterns for the package's files that are not code.
	Data []string
}

// addManifests adds the files that describe the package, and its data.
func (b *builder) addManifests(overlays []overlay) {
	b.Metadata = b.metadata()
	m := manifest{Metadata: b.Metadata, Header: backend.Header, Data: []string{"py.typed", "pulumi-plugin.json", "README.md"}}
	for _, o := range overlays {
		// Those that can be imported go with their module, which may have been renamed.
		if _, ok := o.packageFolders(); !ok {
			b.files = append(b.files, backend.Verbatim(b.root.filePath(o.path), o.contents))
		}
		if path.Ext(o.path) != ".py" {
			m.Data = append(m.Data, strings.NewReplacer("[", "[[]", "*", "[*]", "?", "[?]").Replace(o.path))
		}
	}
	name := "setup.py"
	if b.options.PyProject.Enabled {
		name = "pyproject.toml"
	}
	b.addFile(name, func(p filePrinter) {
		templates.New("python/"+name+".tmpl", template.FuncMap{"quote": quote, "list": quoteList}).Render(p, m)
	})
	pkg, version := b.pkg, b.Version
	b.addFile(b.root.filePath("pulumi-plugin.json"), func(p filePrinter) { p.pluginFile(pkg, version) })
	b.files = append(b.files,
		backend.Verbatim(b.root.filePath("README.md"), []byte(m.Readme)),
		backend.Verbatim(".gitignore", []byte("# "+backend.Header+"\n"+templates.Text("python/gitignore"))),
		backend.Verbatim(".gitattributes", []byte("# "+backend.Header+"\n* linguist-generated\n")),
	)
}

// pluginFile tells the engine which plugin to load. The SDK reads its own version from it too.
func (p filePrinter) pluginFile(pkg *schema.Package, version string) {
	plugin := func(name, version string) string {
		return `"name": ` + quote(name) + ",\n" + `"version": ` + quote(version)
	}
	fields := plugin(pkg.Name, version)
	var parameters string
	if base := pkg.Parameterization; base != nil {
		key := `"parameterization"`
		if base.Extension {
			key = `"extensionParameterization"`
		}
		inner := "{\n" + fields + ",\n" + `"value": ` + quote(base64.StdEncoding.EncodeToString(base.Parameter))
		parameters = ",\n" + key + ": " + strings.ReplaceAll(inner, "\n", "\n  ") + "\n}"
		fields = plugin(base.BaseName, base.BaseVersion)
	}
	if pkg.PluginDownloadURL != "" {
		fields += ",\n" + `"server": ` + quote(pkg.PluginDownloadURL)
	}
	p.Line(strings.ReplaceAll("{\n"+`"resource": true,`+"\n"+fields+parameters, "\n", "\n  "))
	p.Line("}")
}

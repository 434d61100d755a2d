package python

import (
	"path"
	"strings"
	"text/template"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/templates"
)

// A manifest is what pyproject.toml and setup.py are printed from.
type manifest struct {
	Metadata
	Header string
	// Data has the patterns for the package's files that are not code.
	Data []string
	// HasReadme says that the file at ReadmePath is generated. Otherwise a release pipeline may supply it.
	HasReadme bool
	// StampedLater lays the version out as the commands of release pipelines expect it.
	StampedLater bool
}

// addManifests adds the files that describe the package, and its data.
func (b *builder) addManifests(overlays []overlay) {
	b.Metadata = b.metadata()
	m := manifest{Metadata: b.Metadata, Header: backend.Header, StampedLater: b.StampedLater, Data: []string{"py.typed", "pulumi-plugin.json", "README.md"}}
	for _, o := range overlays {
		// Those that can be imported go with their module, which may have been renamed.
		if _, ok := o.packageFolders(); !ok {
			b.files = append(b.files, backend.Verbatim(b.root.filePath(o.path), o.contents))
		}
		// A private file may be in a folder that is no package, which setuptools would pass over.
		if o.private || path.Ext(o.path) != ".py" {
			m.Data = append(m.Data, strings.NewReplacer("[", "[[]", "*", "[*]", "?", "[?]").Replace(o.path))
		}
	}
	m.HasReadme = b.Local || b.Readme != nil
	if text := b.Readme; text != nil {
		b.files = append(b.files, backend.Verbatim(m.ReadmePath, text))
	}
	if text := b.License; text != nil {
		b.files = append(b.files, backend.Verbatim(backend.LicenseName, text))
	}
	name := "setup.py"
	if b.options.PyProject.Enabled {
		name = "pyproject.toml"
	}
	b.addFile(name, func(p filePrinter) {
		templates.New("python/"+name+".tmpl", template.FuncMap{"quote": quote, "list": quoteList}).Render(p, m)
	})
	b.files = append(b.files,
		// The SDK reads its own version from this file too.
		backend.Verbatim(b.root.filePath("pulumi-plugin.json"), wire.PluginOf(b.pkg, b.Version).JSON()),
		backend.Verbatim(b.root.filePath("README.md"), []byte(m.Readme)),
		backend.Verbatim(".gitignore", []byte("# "+backend.Header+"\n"+templates.Text("python/gitignore"))),
		backend.GitAttributes(),
	)
}

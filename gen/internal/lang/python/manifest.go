package python

import (
	"crypto/sha256"
	"fmt"
	"path"
	"slices"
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
	// HasSetupPy says that the metadata is in that file, and not in pyproject.toml.
	HasSetupPy bool
	Local      bool
	// FileSet changes when a file is added or removed.
	FileSet string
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
	m.HasReadme, m.HasSetupPy, m.Local = b.Local || b.Readme != nil, !b.options.PyProject.Enabled, b.Local
	if text := b.Readme; text != nil {
		b.files = append(b.files, backend.Verbatim(m.ReadmePath, text))
	}
	if text := b.License; text != nil {
		b.files = append(b.files, backend.Verbatim(backend.LicenseName, text))
	}
	b.files = append(b.files,
		// The SDK reads its own version from this file too.
		backend.Verbatim(b.root.filePath("pulumi-plugin.json"), wire.PluginOf(b.pkg, b.Version).JSON()),
		backend.Verbatim(b.root.filePath("README.md"), []byte(m.Readme)),
		backend.Verbatim(".gitignore", []byte("# "+backend.Header+"\n"+templates.Text("python/gitignore"))),
		backend.GitAttributes(),
	)

	// A local folder is installed again and again at one version, and each time has to give the files that it has now.
	if m.Local {
		m.FileSet = digestOfPaths(b.files)
	}
	add := func(name string) {
		b.addFile(name, func(p filePrinter) {
			templates.New("python/"+name+".tmpl", template.FuncMap{"quote": quote, "list": quoteList}).Render(p, m)
		})
	}
	if m.HasSetupPy {
		add("setup.py")
	}
	if !m.HasSetupPy || m.Local {
		add("pyproject.toml")
	}
	if m.Local {
		add("setup.cfg")
	}
}

func digestOfPaths(files []backend.File) string {
	paths := make([]string, len(files))
	for i, f := range files {
		paths[i] = f.Path
	}
	slices.Sort(paths)
	return fmt.Sprintf("%.4x", sha256.Sum256([]byte(strings.Join(paths, "\n"))))
}

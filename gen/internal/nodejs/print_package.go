package nodejs

import (
	"encoding/base64"
	"maps"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/backend"
	"github.com/sdkforge/sdkforge/gen/internal/describe"
	"github.com/sdkforge/sdkforge/gen/internal/printer"
	"github.com/sdkforge/sdkforge/gen/internal/wire"
)

// packageFiles lists the files that hardly depend on the schema's definitions.
func (s *Surface) packageFiles() []backend.File {
	files := []backend.File{{Path: "package.json", Print: s.printPackageJSON}}
	// An overlay may replace these two.
	if _, ok := s.overlays["README.md"]; !ok {
		files = append(files, backend.File{Path: "README.md", Print: s.printReadme})
	}
	if _, ok := s.overlays["tsconfig.json"]; !ok && len(s.manifest.compile) > 0 {
		files = append(files, backend.File{Path: "tsconfig.json", Print: s.printTSConfig})
	}
	return s.appendUnit(files, utilitiesUnit, s.printUtilitiesDeclarations, s.printUtilities, false)
}

func (s *Surface) printReadme(p *printer.Printer) {
	if s.opts.Readme == "" {
		p.Text(describe.Readme(s.pkg))
	} else {
		p.Line(strings.TrimSuffix(s.opts.Readme, "\n"))
	}
}

func (s *Surface) printTSConfig(p *printer.Printer) {
	p.Line("// ", backend.Header)
	var options jsonObject
	options.text("target", "ES2022")
	options.text("module", "nodenext")
	options.text("moduleResolution", "nodenext")
	options.text("moduleDetection", "force")
	options.raw("types", `["node"]`)
	for _, flag := range []string{"declaration", "stripInternal", "strict", "skipLibCheck"} {
		options.raw(flag, "true")
	}
	var o jsonObject
	o.object("compilerOptions", options)
	o.raw("files", quoteList(s.manifest.compile))
	p.Line(o.String())
}

func (s *Surface) printPackageJSON(p *printer.Printer) {
	var o, exports jsonObject
	o.text("name", s.PackageName)
	o.text("version", s.Version)
	o.text("description", s.opts.PackageDescription)
	if len(s.pkg.Keywords) > 0 {
		o.raw("keywords", quoteList(s.pkg.Keywords))
	}
	o.text("homepage", s.pkg.Homepage)
	if url := s.pkg.Repository; strings.Contains(url, "://") {
		// npm takes a bare string only as a shorthand, such as "owner/name".
		var repository jsonObject
		repository.text("type", "git")
		repository.text("url", url)
		o.object("repository", repository)
	} else {
		o.text("repository", url)
	}
	o.text("license", s.pkg.License)
	o.text("type", "commonjs")
	o.text("main", "index.js")
	o.text("types", "index.d.ts")
	for _, e := range s.manifest.exports {
		exports.text(e[0], e[1])
	}
	o.object("exports", exports)
	o.table("scripts", s.manifest.scripts)
	o.table("dependencies", s.manifest.dependencies)
	o.table("devDependencies", s.manifest.devDependencies)
	o.table("peerDependencies", s.opts.PeerDependencies)
	o.table("resolutions", s.opts.Resolutions)
	o.object("pulumi", s.pluginBlock())
	p.Line(o.String())
}

// pluginBlock tells the engine which plugin serves the package.
func (s *Surface) pluginBlock() jsonObject {
	plugin := wire.PluginOf(s.pkg, s.Version)
	var block jsonObject
	block.raw("resource", "true")
	block.text("name", plugin.Name)
	block.text("version", plugin.Version)
	block.text("server", plugin.Server)
	for name, p := range map[string]*wire.Parameter{"parameterization": plugin.Replacement, "extensionParameterization": plugin.Extension} {
		if p != nil {
			var own jsonObject
			own.text("name", p.Name)
			own.text("version", p.Version)
			own.raw("value", quote(base64.StdEncoding.EncodeToString(p.Value)))
			block.object(name, own)
		}
	}
	return block
}

// A jsonObject is the entries of an object, already spelt, in the order that they were added.
// Text and objects that are empty are left out.
type jsonObject []string

func (o *jsonObject) raw(name, value string) { *o = append(*o, quote(name)+": "+value) }

func (o *jsonObject) text(name, value string) {
	if value != "" {
		o.raw(name, quote(value))
	}
}

func (o *jsonObject) object(name string, value jsonObject) {
	if len(value) > 0 {
		o.raw(name, value.String())
	}
}

func (o *jsonObject) table(name string, values map[string]string) {
	var sorted jsonObject
	for _, key := range slices.Sorted(maps.Keys(values)) {
		sorted.raw(key, quote(values[key]))
	}
	o.object(name, sorted)
}

func (o jsonObject) String() string {
	return "{\n    " + strings.ReplaceAll(strings.Join(o, ",\n"), "\n", "\n    ") + "\n}"
}

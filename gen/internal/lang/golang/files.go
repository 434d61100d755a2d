package golang

import (
	"cmp"
	"path"
	"strconv"
	"strings"

	"golang.org/x/mod/module"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/describe"
	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema/device"
)

const (
	// objectsPerFile keeps a file to a size that editors and code hosts open.
	objectsPerFile = 500
	maxFileStem    = 200
)

func (b *builder) addFile(pkg *goPackage, name string, write func(*printer.Printer)) {
	b.files = append(b.files, backend.File{Path: path.Join(b.catalog.rootDir, pkg.dir, name), Print: write})
}

// addSource adds a file of bulk code.
func (b *builder) addSource(pkg *goPackage, stem string, body func(*filePrinter)) {
	s := b.surface
	b.addFile(pkg, stem+".go", func(p *printer.Printer) { s.printFile(p, pkg, body) })
}

func (b *builder) addPackageFiles(pkg *goPackage, kept *contents) {
	s := b.surface
	taken := map[string]bool{"init": true, "pulumienums": true, "doc": pkg == b.catalog.root, "config": pkg == b.catalog.config}
	if pkg == b.catalog.root {
		advice := describe.Advice(b.Package, b.Keep)
		b.addFile(pkg, "doc.go", func(p *printer.Printer) { s.printPackageDoc(p, advice) })
	}
	if pkg == b.catalog.config {
		b.addFile(pkg, "config.go", s.printConfig)
	}
	if resources := kept.resources; len(resources) > 0 {
		b.addFile(pkg, "init.go", func(p *printer.Printer) { s.printInit(p, pkg, resources) })
	}
	if enums := kept.enums; len(enums) > 0 {
		b.addSource(pkg, "pulumiEnums", func(p *filePrinter) { p.enumsFile(enums) })
	}
	for objects, loose := kept.objects, kept.collections; len(objects)+len(loose) > 0; loose = nil {
		chunk, collections := objects[:min(len(objects), objectsPerFile)], loose
		objects = objects[len(chunk):]
		b.addSource(pkg, freeStem("pulumiTypes", taken), func(p *filePrinter) { p.typesFile(chunk, collections) })
	}
	for _, r := range kept.resources {
		b.addSource(pkg, freeStem(fileStem(r.name), taken), func(p *filePrinter) { p.resourceFile(r) })
	}
	for _, f := range kept.functions {
		b.addSource(pkg, freeStem(fileStem(exportedName(f.def.Name)), taken), func(p *filePrinter) { p.functionFile(f) })
	}
}

// fileStem names the file of a declaration. It has no underscore, after
// which the go command would look for "test", a system or an architecture.
func fileStem(name string) string {
	stem := strings.ReplaceAll(names.Camel(name), "_", "-")
	stem = strings.ToValidUTF8(stem[:min(len(stem), maxFileStem)], "")
	// A module cannot hold a file that is named after one of Windows' devices, such as aux.go.
	if device.Reserved(stem) {
		stem += "-"
	}
	return stem
}

func freeStem(stem string, taken map[string]bool) string {
	name := stem
	for i := 1; taken[strings.ToLower(name)] || device.Reserved(name); i++ {
		name = stem + strconv.Itoa(i)
	}
	taken[strings.ToLower(name)] = true
	return name
}

// helperFiles are copied from templates/golang/internal.
var helperFiles = []string{
	"pulumiDefaults.go", "pulumiEngine.go", "pulumiInputs.go", "pulumiOutputs.go",
	"pulumiSecrets.go", "pulumiTransformations.go", "pulumiUntyped.go", "pulumiUntypedDefaults.go",
}

func (b *builder) addSupportFiles() {
	c := b.catalog
	if len(b.secrets.Types)+len(b.hidingResources)+len(b.untypedDefaults) > 0 {
		b.addSource(c.internal, "pulumiTables", (*filePrinter).tablesFile)
	}
	for _, name := range helperFiles {
		b.addFile(c.internal, name, func(p *printer.Printer) { printHelper(p, name, c.internal) })
	}
	if name := "pulumiInvoke.go"; b.awaitsArguments {
		b.addFile(c.internal, name, func(p *printer.Printer) { printHelper(p, name, c.internal) })
	}
	if shared := b.sharedOutputs; shared != nil {
		b.addSource(c.collections, "pulumiTypes", func(p *filePrinter) { p.typesFile(nil, shared) })
	}
	b.addFile(c.internal, "pulumiUtilities.go", b.printUtilities)
	b.files = append(b.files, backend.Verbatim(path.Join(c.rootDir, "pulumi-plugin.json"), wire.PluginOf(b.Package, b.Version).JSON()))
	b.files = append(b.files, backend.GitAttributes())
	if advice := describe.Advice(b.Package, b.Keep); advice != "" && b.Package.Installed {
		// Elsewhere a README here is the maintainer's own, and only doc.go has the advice.
		b.files = append(b.files, backend.Verbatim("README.md", []byte(describe.WithAdvice(describe.Readme(b.Package), advice))))
	}
	if b.Local || b.Package.SupportPack {
		modulePath, runtime := b.modulePath(), b.needs.Version
		b.files = append(b.files, backend.File{Path: "go.mod", Print: func(p *printer.Printer) { printGoMod(p, modulePath, runtime) }})
	}
}

// modulePath returns the path for a go.mod in the language's folder.
func (b *builder) modulePath() string {
	c := b.catalog
	modulePath := c.root.path
	if c.rootDir != "" {
		modulePath = path.Dir(modulePath)
	}
	switch given := c.options.ModulePath; {
	// A program links an installed SDK by the module's path, so the import paths have to start with that.
	case b.Package.Parameterization != nil && b.Package.Parameterization.Extension && !b.Package.Installed:
		modulePath = b.Package.Name
	case b.Package.SupportPack && !b.Package.Installed:
		modulePath = cmp.Or(given, modulePath)
	case given != "" && given != modulePath:
		c.problems.Warnf(c.optionPos("modulePath"), "go/go.mod declares the module %s and not %s, so that the packages keep their import paths", modulePath, given)
	}
	if err := module.CheckImportPath(modulePath); err != nil {
		c.problems.Errorf(cmp.Or(c.optionPos("modulePath"), c.optionPos("importBasePath"), b.Package.Pos), "go/go.mod has no module path: %v", err).
			Hint = `set language.go.importBasePath to a module's path and a folder, such as "example.com/sdk/go/` + c.root.name + `"`
	}
	return modulePath
}

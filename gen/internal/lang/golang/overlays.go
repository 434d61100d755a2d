package golang

import (
	"bytes"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"io"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/schema"
)

func (b *builder) addOverlays() {
	for name, contents := range b.Overlays {
		b.files = append(b.files, backend.Verbatim(name, contents))
	}
	for _, def := range b.catalog.handWrittenInUse {
		if b.Keep.Has(def) && !b.Supplies(def, b.Overlays) {
			b.catalog.problems.Warnf(def.Pos, "the Go SDK does not compile until hand-written code supplies %q, which is an overlay", def.Token).
				Hint = "pass --overlays, or add the file to the SDK"
		}
	}
	b.checkPackageClauses()
}

// Supplies implements [backend.Supplier].
func (s *surface) Supplies(def *schema.Definition, overlays map[string][]byte) bool {
	pkg, name := s.catalog.byModule[def.Module], exportedName(def.Name)
	for file, source := range overlays {
		if pkg == nil || path.Dir(file) != s.catalog.folderOf(pkg) || strings.HasSuffix(file, "_test.go") ||
			!bytes.Contains(source, []byte(name)) || !isCompiled(file, source) {
			continue
		}
		// A file with a syntax error still gives the declarations that could be read.
		parsed, _ := parser.ParseFile(token.NewFileSet(), file, source, parser.SkipObjectResolution)
		for _, decl := range parsed.Decls {
			if group, ok := decl.(*ast.GenDecl); ok && slices.ContainsFunc(group.Specs, func(spec ast.Spec) bool {
				declared, isType := spec.(*ast.TypeSpec)
				return isType && declared.Name.Name == name
			}) {
				return true
			}
		}
	}
	return false
}

// folderOf returns a package's folder inside the language's, which is "." for the root of a flat SDK.
func (l *layout) folderOf(pkg *goPackage) string { return path.Clean(path.Join(l.rootDir, pkg.dir)) }

// renamePackages gives packages the names that the maintainer's overlays use.
func (b *builder) renamePackages() {
	c := b.catalog
	for _, folder := range slices.Sorted(maps.Keys(b.PackageNames)) {
		name := b.PackageNames[folder]
		i := slices.IndexFunc(c.packages, func(pkg *goPackage) bool { return c.folderOf(pkg) == path.Clean(folder) })
		switch {
		case i < 0:
			c.problems.Errorf(schema.Pos{}, "package-names has go/%s, but no Go package is generated there", folder).
				Hint = "the root package is in " + path.Join("go", c.rootDir)
		case !isPackageName(name):
			c.problems.Errorf(schema.Pos{}, "package-names gives go/%s the name %q, which cannot name a Go package", folder, name)
		default:
			c.packages[i].name = name
		}
	}
}

// checkPackageClauses refuses an overlay that would put two packages into one folder.
func (b *builder) checkPackageClauses() {
	c := b.catalog
	generated := map[string]string{}
	for _, pkg := range c.packages {
		generated[c.folderOf(pkg)] = pkg.name
	}
	nameIn := maps.Clone(generated)
	nameIn[c.folderOf(c.internal)] = c.internal.name

	for _, name := range slices.Sorted(maps.Keys(b.Overlays)) {
		if !isCompiled(name, b.Overlays[name]) {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), "go/"+name, b.Overlays[name], parser.PackageClauseOnly)
		if err != nil {
			c.problems.Errorf(schema.Pos{}, "the overlay go/%s has no package clause: %v", name, err)
			continue
		}
		folder, got := path.Dir(name), file.Name.Name
		if strings.HasSuffix(name, "_test.go") && got != nameIn[folder] {
			got = strings.TrimSuffix(got, "_test")
		}
		switch want := nameIn[folder]; {
		case want == "":
			nameIn[folder] = got
		case got != want:
			problem := c.problems.Errorf(schema.Pos{}, "the overlay go/%s is in package %s, but its folder holds package %s", name, file.Name.Name, want)
			if problem.Hint = "change its package clause"; generated[folder] != "" {
				problem.Hint += `, or keep that name with "package-names: {` + path.Join("go", folder) + ": " + got + `}" in sdkforge.yaml`
			}
		}
	}
}

// isCompiled reports whether the go command takes a file into its folder's package. It asks
// for one fixed system, so that the answer is the same on every machine.
func isCompiled(name string, contents []byte) bool {
	if path.Ext(name) != ".go" || slices.Contains(strings.Split(name, "/"), "testdata") {
		return false
	}
	system := build.Context{GOOS: "linux", GOARCH: "amd64", Compiler: "gc", ReleaseTags: build.Default.ReleaseTags}
	system.OpenFile = func(string) (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(contents)), nil }
	matches, err := system.MatchFile(path.Split(name))
	return matches || err != nil
}

package nodejs

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// The versions that a package asks for unless its schema says otherwise.
const (
	pulumiRange     = "^" + wire.MinRuntime
	typeScriptRange = "^5.0.0"
	nodeTypesRange  = "^22"
)

// A manifest is what package.json and tsconfig.json say beyond the schema's own fields.
type manifest struct {
	dependencies, devDependencies, scripts map[string]string
	// exports leads from import paths to files, in order.
	exports [][2]string
	// compile lists the hand-written files for tsc. Without any, there is no tsconfig.json.
	compile []string
}

func (b *builder) buildManifest() {
	m := &b.manifest
	m.dependencies, m.devDependencies, m.scripts = map[string]string{}, map[string]string{}, map[string]string{}
	m.compile = slices.Concat(b.typeScriptOverlays(), b.opts.ExtraTypeScriptFiles)
	slices.Sort(m.compile)
	m.compile = slices.Compact(m.compile)

	if len(m.compile) > 0 || b.opts.TypeScriptVersion != "" {
		tools := m.devDependencies
		if b.req.Local && len(b.typeScriptOverlays()) > 0 {
			// Installing from the folder has to compile the overlays, since nobody else will.
			tools, m.scripts["postinstall"] = m.dependencies, "tsc"
		}
		tools["typescript"], tools["@types/node"] = cmp.Or(b.opts.TypeScriptVersion, typeScriptRange), nodeTypesRange
	}
	if len(m.compile) > 0 {
		m.scripts["build"] = "tsc"
	}
	maps.Copy(m.dependencies, b.opts.Dependencies)
	maps.Copy(m.devDependencies, b.opts.DevDependencies)
	for _, dep := range b.pkg.Dependencies {
		m.dependencies[b.dependencyName(dep)] = dep.Version
	}
	if !b.dependsOn(pulumiUnit.path) {
		m.dependencies[pulumiUnit.path] = pulumiRange
	}
	for _, imp := range b.imported {
		if name := imp.unit.path; !b.dependsOn(name) {
			b.problems.Warnf(b.pkg.Pos, "the Node.js SDK imports %s, but does not depend on it", name).
				Hint = "add it to language.nodejs.dependencies"
		}
	}
	b.buildExports()
}

// dependencyName returns the npm name of a package that the schema lists under "dependencies".
func (b *builder) dependencyName(dep schema.Dependency) string {
	for _, other := range b.pkg.Imports {
		if other.Name == dep.Name {
			return scopedName(other.Namespace, other.Name)
		}
	}
	return scopedName("", dep.Name)
}

// dependsOn reports whether the schema asks for an npm package in any way.
func (b *builder) dependsOn(name string) bool {
	return cmp.Or(b.opts.Dependencies[name], b.opts.DevDependencies[name], b.opts.PeerDependencies[name]) != "" ||
		slices.ContainsFunc(b.pkg.Dependencies, func(dep schema.Dependency) bool { return b.dependencyName(dep) == name })
}

// buildExports lets ES modules import folders, and files without their extension, as require can.
// An exports map hides what it does not list, so this one lists every file.
func (b *builder) buildExports() {
	files := map[string]string{}
	folder := func(index string) {
		if dir, ok := strings.CutSuffix("/"+index, "/index"); ok {
			files["."+dir] = "./" + index + ".js"
		}
	}
	for _, x := range b.indexes {
		folder(x.unit.path)
	}
	for _, e := range b.enumFiles {
		folder(e.path)
	}
	patterns := []string{".js", ".ts", ".map", ".json", ".md"}
	for name := range b.overlays {
		if stem, extension := splitSource(name); extension == ".ts" || extension == ".js" {
			folder(stem)
		} else if !slices.Contains(patterns, path.Ext(name)) {
			files["./"+name] = "./" + name
		}
	}
	m := &b.manifest
	for _, key := range slices.Sorted(maps.Keys(files)) {
		m.exports = append(m.exports, [2]string{key, files[key]})
	}
	m.exports = append(m.exports, [2]string{"./*", "./*.js"})
	for _, extension := range patterns {
		if extension != ".map" || b.sourceMaps {
			m.exports = append(m.exports, [2]string{"./*" + extension, "./*" + extension})
		}
	}
}

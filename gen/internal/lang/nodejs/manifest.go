package nodejs

import (
	"cmp"
	"errors"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/describe"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// The versions that a package asks for unless its schema says otherwise.
const (
	typeScriptRange = "^5.0.0"
	nodeTypesRange  = "^22"
)

// A manifest is what the files that describe the package say.
type manifest struct {
	packageJSON
	readme string
	// compile lists the hand-written files for tsc. Without any, there is no tsconfig.json.
	compile []string
	// fillsBin says that the build script copies the package into the folder bin. It
	// cannot if a module or an overlay is in that folder.
	fillsBin bool
}

type packageJSON struct {
	Name                 string                         `json:"name"`
	Version              string                         `json:"version"`
	Description          string                         `json:"description,omitempty"`
	Keywords             []string                       `json:"keywords,omitempty"`
	Homepage             string                         `json:"homepage,omitempty"`
	Repository           any                            `json:"repository,omitempty"`
	License              string                         `json:"license,omitempty"`
	Type                 string                         `json:"type"`
	Main                 string                         `json:"main"`
	Types                string                         `json:"types"`
	Exports              exportsMap                     `json:"exports,omitzero"`
	TypesVersions        map[string]map[string][]string `json:"typesVersions,omitempty"`
	Scripts              map[string]string              `json:"scripts,omitempty"`
	Dependencies         map[string]string              `json:"dependencies,omitempty"`
	DevDependencies      map[string]string              `json:"devDependencies,omitempty"`
	PeerDependencies     map[string]string              `json:"peerDependencies,omitempty"`
	PeerDependenciesMeta map[string]map[string]bool     `json:"peerDependenciesMeta,omitempty"`
	Resolutions          map[string]string              `json:"resolutions,omitempty"`
	Pulumi               wire.Plugin                    `json:"pulumi"`
}

// An exportsMap leads from import paths to files. When TypeScript has to name a file it takes
// the first path that leads there, so the order is kept.
type exportsMap [][2]string

// MarshalJSONTo writes the map as an object.
func (m exportsMap) MarshalJSONTo(enc *jsontext.Encoder) error {
	err := enc.WriteToken(jsontext.BeginObject)
	for _, entry := range m {
		err = errors.Join(err, enc.WriteToken(jsontext.String(entry[0])), enc.WriteToken(jsontext.String(entry[1])))
	}
	return errors.Join(err, enc.WriteToken(jsontext.EndObject))
}

func packageVersion(req backend.Request) string {
	// This is the text that pipelines replace. With it in package.json, the folder cannot be installed as it is.
	if req.StampedLater && !req.Local {
		return "${VERSION}"
	}
	return cmp.Or(req.Version, backend.PlaceholderVersion)
}

func (b *builder) buildManifest() {
	m, pkg := &b.manifest, b.pkg
	m.packageJSON = packageJSON{
		Name: b.PackageName, Version: b.Version, Description: b.opts.PackageDescription,
		Keywords: pkg.Keywords, Homepage: pkg.Homepage, Repository: pkg.Repository, License: pkg.License,
		Type: "commonjs", Main: "index.js", Types: "index.d.ts",
		PeerDependencies: map[string]string{}, PeerDependenciesMeta: map[string]map[string]bool{},
		Resolutions: b.opts.Resolutions, Pulumi: wire.PluginOf(pkg, b.req.Version),
	}
	if strings.Contains(pkg.Repository, "://") {
		// npm takes a bare string only as a shorthand, such as "owner/name".
		m.Repository = map[string]string{"type": "git", "url": pkg.Repository}
	}
	if m.readme = describe.Readme(pkg); b.opts.Readme != "" {
		m.readme = strings.TrimSuffix(b.opts.Readme, "\n") + "\n"
	}
	m.readme = describe.WithAdvice(m.readme, b.advice)
	m.Dependencies, m.DevDependencies, m.Scripts = map[string]string{}, map[string]string{}, map[string]string{}
	m.compile = slices.Concat(b.typeScriptOverlays(), b.opts.ExtraTypeScriptFiles)
	slices.Sort(m.compile)
	m.compile = slices.Compact(m.compile)

	if len(m.compile) > 0 || b.opts.TypeScriptVersion != "" {
		tools := m.DevDependencies
		if b.req.Local && len(b.typeScriptOverlays()) > 0 {
			// Installing from the folder has to compile the overlays, since nobody else will.
			tools, m.Scripts["postinstall"] = m.Dependencies, "tsc"
		}
		tools["typescript"], tools["@types/node"] = cmp.Or(b.opts.TypeScriptVersion, typeScriptRange), nodeTypesRange
	}
	if m.fillsBin = !b.usesFolder("bin"); m.fillsBin {
		// Providers' Makefiles say "yarn run tsc", which prefers a script of that name to the compiler.
		m.Scripts["build"] = "node " + buildUnit.path + ".js"
		m.Scripts["tsc"] = m.Scripts["build"]
	} else if len(m.compile) > 0 {
		m.Scripts["build"] = "tsc"
	}
	maps.Copy(m.Dependencies, b.opts.Dependencies)
	maps.Copy(m.DevDependencies, b.opts.DevDependencies)
	maps.Copy(m.PeerDependencies, b.opts.PeerDependencies)
	for _, dep := range b.pkg.Dependencies {
		m.Dependencies[b.dependencyName(dep)] = dep.Version
	}
	b.requireRuntime()
	b.shareSiblings()
	for other, imp := range b.imported {
		if name := imp.unit.path; !other.Installed && !b.dependsOn(name) {
			b.problems.Warnf(b.pkg.Pos, "the Node.js SDK imports %s, but does not depend on it", name).
				Hint = "add it to language.nodejs.dependencies"
		}
	}
	if !b.opts.OmitExportsMap {
		b.buildExports()
	}
}

// requireRuntime raises the ranges that the package's users get. One in devDependencies does not reach them.
func (b *builder) requireRuntime() {
	m, name := &b.manifest, pulumiUnit.path
	require := func(option string, ranges map[string]string) {
		ranges[name] = b.needs.Requirement(ranges[name], b.pkg.Language.Pos(optionsKey, option, name))
	}
	if m.Dependencies[name] != "" || !b.dependsOn(name) {
		require("dependencies", m.Dependencies)
	}
	if m.PeerDependencies[name] != "" {
		require("peerDependencies", m.PeerDependencies)
	}
}

// shareSiblings makes a peer of each package that is installed beside this one, so that the program's own link serves both.
// A dependency would be fetched from a registry, where the name may be a stranger's, and so would a peer that is not optional.
func (b *builder) shareSiblings() {
	m := &b.manifest
	for _, other := range b.pkg.Imports {
		if !other.Installed {
			continue
		}
		name := b.importOf(other).unit.path
		for _, ranges := range []map[string]string{m.Dependencies, m.DevDependencies} {
			delete(ranges, name)
			delete(ranges, scopedName(other.Namespace, other.Name))
		}
		m.PeerDependencies[name], m.PeerDependenciesMeta[name] = "*", map[string]bool{"optional": true}
	}
}

// usesFolder reports whether a module or an overlay is in a folder of the package's root.
func (b *builder) usesFolder(name string) bool {
	inside := func(path string) bool { return strings.HasPrefix(strings.ToLower(path)+"/", name+"/") }
	return slices.ContainsFunc(b.root.children, func(m *module) bool { return inside(m.dir) }) ||
		slices.ContainsFunc(slices.Collect(maps.Keys(b.overlays)), inside)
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
// An exports map hides what it does not list, so this one lists every file but the licence.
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
		} else if !slices.Contains(patterns, path.Ext(name)) && name != backend.LicenseName {
			files["./"+name] = "./" + name
		}
	}
	m := &b.manifest
	bare := map[string][]string{}
	for _, name := range b.bareJSONFiles() {
		if files["./"+name] == "" {
			files["./"+name], bare[name] = "./"+name+".json", []string{name + ".json"}
		}
	}
	for usual, stem := range b.devicePaths() {
		if files["./"+usual] == "" {
			files["./"+usual], bare[usual] = "./"+stem+".js", []string{stem + ".d.ts"}
		}
	}
	if len(bare) > 0 {
		// TypeScript's older resolution ignores the map, and checkers of packages fail one that it cannot follow.
		m.TypesVersions = map[string]map[string][]string{"*": bare}
	}
	for _, key := range slices.Sorted(maps.Keys(files)) {
		m.Exports = append(m.Exports, [2]string{key, files[key]})
	}
	m.Exports = append(m.Exports, [2]string{"./*", "./*.js"})
	for _, extension := range patterns {
		if extension != ".map" || b.sourceMaps {
			m.Exports = append(m.Exports, [2]string{"./*" + extension, "./*" + extension})
		}
	}
	// Node.js takes a path that ends with a slash only through a pattern.
	m.Exports = append(m.Exports, [2]string{"./*/", "./*/index.js"})
}

// bareJSONFiles returns the names, such as "package", to which require adds ".json" since no code has them.
func (b *builder) bareJSONFiles() []string {
	stems := []string{"package"}
	for name := range b.overlays {
		if stem, ok := strings.CutSuffix(name, ".json"); ok {
			stems = append(stems, stem)
		}
	}
	for _, f := range b.Files() {
		if code, extension := splitSource(f.Path); extension != "" {
			stems = slices.DeleteFunc(stems, func(stem string) bool { return stem == code })
		}
	}
	return stems
}

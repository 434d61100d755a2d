package nodejs

import (
	"bytes"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/schema/device"
)

// An overlay is hand-written code that its module exports: a .ts file, a .js file, a .d.ts file or several of one name.
type overlay struct {
	unit     *unit
	hasTypes bool
	hasCode  bool
	// sources are the files' contents.
	sources [][]byte
}

// splitSource splits the name of a source file at its extension. Any other name has none.
func splitSource(name string) (stem, extension string) {
	for _, extension := range []string{".d.ts", ".ts", ".js"} {
		if stem, ok := strings.CutSuffix(name, extension); ok {
			return stem, extension
		}
	}
	return name, ""
}

// copiedFiles returns the files that go into the package as they are: the overlays, the README and the licence.
func copiedFiles(req backend.Request) map[string][]byte {
	files := map[string][]byte{}
	maps.Copy(files, req.Overlays)
	if req.Readme != nil {
		files["README.md"] = req.Readme
	}
	if req.License != nil {
		files[backend.LicenseName] = req.License
	}
	return files
}

// exportedOverlays returns the overlays that are not private.
func exportedOverlays(req backend.Request) map[string][]byte {
	files := maps.Clone(req.Overlays)
	maps.DeleteFunc(files, func(name string, _ []byte) bool { return req.Private[name] })
	return files
}

// placeOverlays gives each source file to the module of its folder. Files that the schema lists as
// extraTypeScriptFiles are compiled but not exported, since they are typically tests.
func (n *namer) placeOverlays(files map[string][]byte) {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		stem, extension := splitSource(name)
		if extension == "" || slices.Contains(n.opts.ExtraTypeScriptFiles, stem+".ts") || inGeneratedTypes(name) {
			continue
		}
		m := n.root
		for _, segment := range segments(path.Dir(name)) {
			known := m.childOf[strings.ToLower(segment)] != nil
			// The folder con_ is that of the module "con", unless a module has that very name.
			if name := device.Avoided(segment); !known && m.childOf[name] != nil {
				segment, known = name, true
			}
			if m = m.child(segment, schema.Pos{}); !known {
				m.ownFolder = segment
			}
		}
		i := slices.IndexFunc(m.overlays, func(o overlay) bool { return o.unit.path == stem })
		if i < 0 {
			i, m.overlays = len(m.overlays), append(m.overlays, overlay{unit: &unit{path: stem}})
		}
		o := &m.overlays[i]
		o.hasTypes, o.hasCode = o.hasTypes || extension != ".js", o.hasCode || extension != ".d.ts"
		o.sources = append(o.sources, files[name])
	}
}

func inGeneratedTypes(name string) bool {
	return slices.ContainsFunc(typesMembers, func(dir string) bool { return strings.HasPrefix(name, "types/"+dir+"/") })
}

// hasOwnIndex reports whether an overlay is the module's index.
func hasOwnIndex(m *module) bool {
	return slices.ContainsFunc(m.overlays, func(o overlay) bool { return o.unit.path == m.index.path })
}

// overlayType spells a reference to something that is written by hand. If no overlay of its module
// declares it, the nearest general type stands in, so that the SDK still compiles.
func (b *builder) overlayType(t *schema.Type) *tsType {
	def := t.Definition()
	name := typeName(def)
	if def.Package == b.pkg {
		if b.Supplies(def, b.req.Overlays) {
			return named(ref{&b.findModule(def).index, name})
		}
	} else if t.Kind == schema.KindResource {
		qualifier := ""
		for _, segment := range segments(b.catalogOf(def.Package).opts.moduleOf(def)) {
			qualifier += underscored(strings.ToLower(segment)) + "."
		}
		return named(ref{&b.importOf(def.Package).unit, qualifier + name})
	}

	standIn := anyType
	if kind := t.Underlying(); kind.IsPrimitive() {
		standIn = b.bareType(&schema.Type{Kind: kind}, usage{})
	} else if t.Kind == schema.KindResource {
		standIn = named(ref{pulumiUnit, "Resource"})
	}
	if def.Package == b.pkg {
		b.problems.Warnf(def.Pos, "no Node.js overlay in the module of %q declares %s, so its type is %s", def.Token, name, standIn.name)
	}
	return standIn
}

// Supplies implements [backend.Supplier].
func (s *Surface) Supplies(def *schema.Definition, overlays map[string][]byte) bool {
	m, name := s.findModule(def), typeName(def)
	if m == nil || !isIdentifier(name) {
		return false
	}
	declares := func(source []byte) bool {
		return bytes.Contains(source, []byte(name)) && backend.Declares(codeOf(source), typeDeclaration, name)
	}
	return slices.ContainsFunc(m.overlays, func(o overlay) bool {
		return o.hasTypes && slices.ContainsFunc(o.sources, func(source []byte) bool {
			// What "export *" passes on may be in any other overlay, also a private one.
			return declares(source) || bytes.Contains(codeOf(source), []byte("export * from")) && slices.ContainsFunc(slices.Collect(maps.Values(overlays)), declares)
		})
	})
}

// codeOf also takes out template strings, and the first name of "A as B", which is not the one that is exported.
var codeOf = backend.CodeFilter(backend.SlashComment + "|" + backend.Quoted + "|`(?:[^`\\\\]|\\\\.)*`|" + `[\w$]+\s+as\s`)

// typeDeclaration matches the export of a type where it is declared, or in a list.
const typeDeclaration = `\b(?:export|declare)\s+(?:(?:declare|abstract|const)\s+)*(?:class|interface|type|enum|import)\s+NAME` +
	`|\bexport\s+(?:type\s*)?\{(?:[^}]*[\s,])?NAME`

// typeScriptOverlays returns the overlays that tsc has to compile, sorted.
func (s *Surface) typeScriptOverlays() []string {
	var list []string
	for name := range s.overlays {
		if _, extension := splitSource(name); extension == ".ts" {
			list = append(list, name)
		}
	}
	slices.Sort(list)
	return list
}

// checkOverlays finds the TypeScript overlays that are not compiled yet, and refuses any that would be
// compiled over a generated file. Overlays that have a generated file's own name are found by the caller.
func (b *builder) checkOverlays() {
	sources := b.typeScriptOverlays()
	if len(sources) == 0 {
		return
	}
	generated := map[string]bool{}
	for _, f := range b.Files() {
		if _, isOverlay := b.overlays[f.Path]; !isOverlay {
			generated[strings.ToLower(f.Path)] = true
		}
	}
	for _, name := range sources {
		compiled := strings.TrimSuffix(name, ".ts") + ".js"
		if generated[strings.ToLower(compiled)] {
			b.problems.Errorf(schema.Pos{}, "the overlay nodejs/%s would be compiled over nodejs/%s", name, compiled).
				Hint = `rename the overlay, or mark the definition that it replaces "isOverlay"`
		}
		if _, ok := b.overlays[compiled]; !ok && !slices.Contains(b.opts.ExtraTypeScriptFiles, name) {
			b.Uncompiled = append(b.Uncompiled, name)
		}
	}
}

package nodejs

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/iancoleman/strcase"

	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/schema/device"
)

// A module is a folder with an index. Its enums are in a folder of the same name under types/enums.
type module struct {
	// segment is the last part of the module's name in the schema, in lower case.
	segment string
	// pos is the place of the first definition that needs the module.
	pos schema.Pos
	// ownFolder is the folder's name as the overlays spell it, if nothing in the schema is in or below the module.
	ownFolder string
	// name is what the parent exports the module as.
	name string
	// dir is the folder, from the package's root and with a final slash. It is empty for the root.
	dir      string
	index    unit
	enumFile enumFile

	children  []*module
	childOf   map[string]*module
	resources []*resource
	functions []*function
	enums     []*enum
	config    *config
	overlays  []overlay
}

func (m *module) child(segment string, pos schema.Pos) *module {
	key := strings.ToLower(segment)
	if m.childOf[key] == nil {
		if m.childOf == nil {
			m.childOf = map[string]*module{}
		}
		m.childOf[key] = &module{segment: key, pos: pos}
		m.children = append(m.children, m.childOf[key])
	}
	return m.childOf[key]
}

func segments(moduleName string) []string {
	return slices.DeleteFunc(strings.Split(moduleName, "/"), func(s string) bool { return s == "" || s == "." })
}

func (n *namer) moduleFor(def *schema.Definition) *module {
	m := n.modules[def.Module]
	if m == nil {
		m = n.root
		for _, segment := range segments(n.opts.moduleOf(def)) {
			m = m.child(segment, def.Pos)
		}
		n.modules[def.Module] = m
	}
	return m
}

// findModule returns the module that a definition belongs in, or nil if the package has none such.
func (c *catalog) findModule(def *schema.Definition) *module {
	m := c.root
	for _, segment := range segments(c.opts.moduleOf(def)) {
		if m = m.childOf[strings.ToLower(segment)]; m == nil {
			break
		}
	}
	return m
}

// nameModule names all that a module holds, and then does the same for its children.
func (n *namer) nameModule(m *module) {
	m.index.path = m.dir + "index"
	m.enumFile.path = "types/enums/" + m.dir + "index"
	m.enumFile.qualifier = "types.enums." + m.index.qualifier
	// A name that is spelt as in the schema goes before one that is only made to look the same.
	slices.SortFunc(m.children, func(a, b *module) int {
		if plainA, plainB := isIdentifier(a.segment), isIdentifier(b.segment); plainA != plainB {
			if plainA {
				return -1
			}
			return 1
		}
		return cmp.Compare(a.segment, b.segment)
	})

	n.nameExports(m)
	n.nameFolders(m)
	n.nameFiles(m)
	for _, child := range m.children {
		child.index.qualifier = m.index.qualifier + child.name + "."
		n.nameModule(child)
	}
}

// nameExports names what the module's index exports. Where two want one name, the order of
// precedence is modules, resources, functions, config getters, and then the functions' interfaces.
func (n *namer) nameExports(m *module) {
	scope := n.wide.Anew(strcase.ToLowerCamel, func(name string) bool { return name == "__esModule" || name == "__proto__" })
	if m == n.typesModule {
		for _, name := range typesMembers {
			scope.Take(name, schema.Pos{})
		}
	}
	for _, child := range m.children {
		want := underscored(child.segment)
		n.batch.Add(&child.name, names.Claim{Want: want, Fallback: want, Ending: "_", Source: child.segment, Pos: child.pos})
	}
	n.batch.Settle(scope)

	scope.Style, scope.Reserved = strcase.ToCamel, cannotBind
	for _, r := range m.resources {
		n.batch.Add(&r.name, r.claim())
	}
	n.batch.Settle(scope)
	for _, r := range m.resources {
		r.nameInterfaces()
	}

	scope.Style = strcase.ToLowerCamel
	for _, fn := range m.functions {
		n.batch.Add(&fn.name, fn.claim())
	}
	if m.config != nil {
		m.config.claim(&n.batch)
	}
	n.batch.Settle(scope)

	scope.Style = strcase.ToCamel
	for _, fn := range m.functions {
		fn.claimInterfaces(&n.batch)
	}
	n.batch.Settle(scope)

	n.nameEnums(m, scope)
}

// typesMembers are the names in the module "types" that are not the schema's.
var typesMembers = []string{"input", "output", "enums"}

// ownFile reports whether a file of ours, or a folder, already has a name in the module's folder.
func (n *namer) ownFile(m *module, name string) bool {
	switch m {
	case n.root:
		return slices.Contains([]string{"index", utilitiesUnit.path, lazyUnit.path, buildUnit.path, registrationUnit.path, secretsUnit.path, subsetUnit.path}, name)
	case n.typesModule:
		return name == "index" || slices.Contains(typesMembers, name)
	default:
		return name == "index" || m.config != nil && name == configFile
	}
}

func (n *namer) nameFolders(m *module) {
	scope := newScope(strcase.ToKebab, func(name string) bool {
		switch path.Ext(name) {
		case ".js", ".ts", ".map", ".json", ".md", ".":
			return true
		}
		return name == "node_modules" || strings.HasPrefix(name, ".") || n.ownFile(m, name)
	}, n.problems)
	scope.Language, scope.Files = "Node.js import paths", true
	for _, child := range m.children {
		if child.ownFolder != "" {
			child.dir = child.ownFolder
			continue
		}
		want := child.segment
		if strings.ContainsFunc(want, unsafeInPath) {
			want = ""
		}
		n.batch.Add(&child.dir, names.Claim{Want: want, Fallback: underscored(child.segment) + "_", Source: child.segment, Pos: child.pos, Silent: n.keepsPath(want)})
	}
	n.batch.Settle(&scope)
	for _, child := range m.children {
		if child.ownFolder == "" {
			n.noteDevice(m.dir+child.dir, child.segment)
			n.noteDevice("types/enums/"+m.dir+child.dir, child.segment)
		}
		child.dir = m.dir + child.dir + "/"
	}
}

// unsafeInPath reports the characters that Windows refuses in a file's name, or that mean something in a URL.
func unsafeInPath(r rune) bool { return strings.ContainsRune(`<>:"\|?*#% `, r) || !unicode.IsPrint(r) }

func (n *namer) nameFiles(m *module) {
	scope := newScope(strcase.ToLowerCamel, func(name string) bool { return n.ownFile(m, strings.ToLower(name)) }, n.problems)
	scope.Language, scope.Files = "Node.js import paths", true
	var units []*unit
	devices := map[*unit]string{}
	add := func(u *unit, name string, pos schema.Pos) {
		want := names.Camel(name)
		// These are the names that Pulumi's generator avoids, and how.
		if m.childOf[want] != nil || n.ownFile(m, want) || want == configFile && len(n.pkg.Config.Properties) > 0 {
			want += "_"
		}
		n.batch.Add(&u.path, names.Claim{Want: want, Fallback: want, Ending: "_", Source: name, Pos: pos, Silent: n.keepsPath(want)})
		if units = append(units, u); device.Reserved(want) {
			devices[u] = want
		}
	}
	for _, r := range m.resources {
		add(&r.unit, r.name, r.def.Pos)
	}
	for _, fn := range m.functions {
		add(&fn.unit, fn.name, fn.def.Pos)
	}
	n.batch.Settle(&scope)
	if m.config != nil {
		m.config.path = configFile
		units = append(units, &m.config.unit)
	}
	for _, u := range units {
		u.path, u.qualifier = m.dir+u.path, m.index.qualifier
	}
	for u, want := range devices {
		n.noteDevice(u.path, want)
	}
}

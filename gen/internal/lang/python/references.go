package python

import (
	"cmp"
	"slices"
	"strings"

	"github.com/iancoleman/strcase"

	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/schema"
)

// A reference leads to a class.
type reference struct {
	target
	name, suffix string
	// export is the class's name in its module, if that differs from name.
	export string
	// exists is false for a class that another package's SDK seems to lack, or that is left to an overlay.
	exists bool
}

// A target is a file of a module, or with no file the module itself.
type target struct {
	module *module
	file   string
}

// references finds classes, and gives the files that hold them their aliases.
type references struct {
	library *library
	// problems is nil once the surface is built.
	problems *schema.Diagnostics
	// file receives the imports.
	file *source
	// fromRoot spells names as a program does, and imports nothing.
	fromRoot bool

	aliases map[aliasKey]*alias
	scope   *names.Scope
}

// The files of a source's own module have short aliases, which are the same in every module.
type aliasKey struct {
	target
	near bool
}

func newReferences(all *library, problems *schema.Diagnostics) references {
	return references{library: all, problems: problems, aliases: map[aliasKey]*alias{}}
}

// isMissing reports a type that is left to an overlay, and that no annotation could resolve.
func (r *references) isMissing(t *schema.Type) bool {
	switch t.Kind {
	case schema.KindObject, schema.KindEnum:
		return t.Definition().IsOverlay
	case schema.KindResource:
		own := r.library.own
		return t.Resource.IsOverlay && t.Resource.Package == own.pkg && own.resourceNames[t.Resource].home.overlays == nil
	}
	return false
}

func (r *references) object(o *schema.Object, kind classKind) reference {
	l := r.library.all[o.Package]
	n := l.objects[o]
	kind = l.classOf(n, kind)
	b := n.classes[kind]
	ref := reference{target: target{n.home, "_inputs"}, name: b.name, export: b.export, exists: b.name != ""}
	if kind == outputClass {
		ref.file = "outputs"
	} else if l != r.library.own {
		ref.file, ref.name = "", b.export
	}
	if !ref.exists {
		ref.name = cmp.Or(usable(l.usualName(n, kind)), strcase.ToCamel(names.Words(o.Name)))
	}
	if !ref.exists && !o.IsOverlay && r.problems != nil {
		r.problems.Warnf(o.Pos, "the Python SDK needs the class %s, which the SDK of package %q is not expected to have", r.rootName(ref), o.Package.Name).
			Hint = "an SDK has only the classes that its own resources and functions use; define the type in this schema instead"
	}
	return ref
}

func (r *references) enum(e *schema.Enum) reference {
	n := r.library.all[e.Package].enumNames[e]
	if e.Package != r.library.own.pkg {
		return reference{target: target{module: n.home}, name: n.export, exists: true}
	}
	return reference{target: target{n.home, "_enums"}, name: n.name, export: n.export, exists: true}
}

func (r *references) resource(res *schema.Resource) reference {
	n := r.library.all[res.Package].resourceNames[res]
	return reference{target: target{module: n.home}, name: n.class.export, exists: !res.IsOverlay}
}

// rootName returns how a program spells a class: from the root, or from the name of another package.
func (r *references) rootName(ref reference) string {
	name := ref.name + ref.suffix
	switch {
	case ref.file == "outputs":
		name = "outputs." + name
	case ref.export != "":
		name = ref.export + ref.suffix
	}
	if root, _, _ := strings.Cut(ref.module.path, "."); root != r.library.own.root.path {
		return ref.module.path + "." + name
	}
	return ref.module.qualify(name)
}

// aliasFor returns the name under which the current file imports what holds a class.
func (r *references) aliasFor(ref reference) string {
	key := aliasKey{ref.target, ref.module == r.file.module}
	a := r.aliases[key]
	if a == nil {
		a = r.newAlias(key)
		r.aliases[key] = a
	}
	if !slices.Contains(r.file.aliases, a) {
		r.file.aliases = append(r.file.aliases, a)
	}
	return a.name
}

func (r *references) newAlias(key aliasKey) *alias {
	if r.scope == nil {
		r.scope = aliasScope(r.library.own.pkg)
	}
	a := &alias{path: key.module.path}
	if key.file != "" {
		a.path += "." + key.file
	}
	inner, inside := strings.CutPrefix(a.path, r.library.own.root.path+".")
	a.own = inside || key.module == r.library.own.root
	switch {
	case key.near && key.file == "":
		a.name = "_module"
	case key.near:
		a.name = "_" + strings.TrimPrefix(key.file, "_")
	case key.module == r.library.own.root:
		a.name = strings.TrimSuffix("_root_"+strings.TrimPrefix(key.file, "_"), "_")
	default:
		a.name = "_" + strings.TrimLeft(strings.NewReplacer("._", "_", ".", "_").Replace(inner), "_")
	}
	for a.name == "_" || !r.scope.Free(a.name) || !key.near && isNearAlias(a.name) {
		a.name += "x"
	}
	if !key.near {
		r.scope.Take(a.name, schema.Pos{})
	}
	return a
}

func isNearAlias(name string) bool {
	return slices.Contains([]string{"_module", "_inputs", "_outputs", "_enums"}, strings.TrimRight(name, "x"))
}

// aliasScope returns a scope without the names that the package has for its own classes, functions and
// properties. Only those that start with an underscore matter, since every alias does.
func aliasScope(pkg *schema.Package) *names.Scope {
	scope := &names.Scope{Reserved: func(name string) bool { return reservedInFile(name) || reservedInResource(name) }}
	avoid := func(name string) {
		if name != "" && (name[0]|0x20 < 'a' || name[0]|0x20 > 'z') {
			for _, spelt := range []string{snakeCase(name), pascalCase(name), snakeCase(name) + "_output"} {
				scope.Take(spelt, schema.Pos{})
			}
		}
	}
	avoidAll := func(props []*schema.Property) {
		for _, p := range props {
			avoid(p.Name)
		}
	}
	for _, r := range reach.Resources(pkg) {
		avoid(r.Name)
		for p := range reach.ResourceProperties(r) {
			avoid(p.Name)
		}
		for _, m := range r.Methods {
			avoid(m.Name)
		}
	}
	for _, f := range pkg.Functions {
		avoid(f.Name)
		avoidAll(reach.Properties(f.Inputs))
		if f.Returns != nil {
			avoidAll(reach.Properties(f.Returns.Object))
		}
	}
	for _, o := range pkg.Objects {
		avoid(o.Name)
		avoidAll(o.Properties)
	}
	return scope
}

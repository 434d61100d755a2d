package schema

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/schema/diagnose"
	"github.com/sdkforge/sdkforge/schema/semantic"
)

var builtinRefs = map[string]Kind{
	"pulumi.json#/Any": KindAny, "pulumi.json#/Json": KindJSON,
	"pulumi.json#/Asset": KindAsset, "pulumi.json#/Archive": KindArchive,
}

// A target is what a "$ref" leads to.
type target struct {
	// typ has no Kind if there is no such definition, and is KindOpaque if it is a type of this package.
	typ Type
	// interned is typ as the model has it, once a reference has needed that.
	interned *Type
	// section is "types" or "resources", or empty if the reference is malformed.
	section, token string
	// pkg is nil if the reference is malformed or its package is not to be had.
	pkg *Package
	// hint is what [loader.whatWasMeant] has found, or nil before it is asked.
	hint *string
}

func (l *loader) bindRef(spec *typeSpec) *Type {
	to := l.resolve(spec.ref)
	t := to.typ
	switch {
	case to.typ.Kind == KindOpaque:
		if t.Elem = l.beside(spec); l.allowUndefined {
			l.reportUndefined(spec.ref, ", so an overlay has to supply it").Warning = true
			l.pkg.Undefined = append(l.pkg.Undefined, UndefinedRef{Pos: spec.ref.pos, Type: t.Opaque, HasPrimitive: t.Elem != nil, Hint: l.whatWasMeant(to)})
		} else {
			l.reportUndefined(spec.ref, "")
			t = unread
		}
	case to.typ.Kind != 0 && !spec.plain:
		if to.interned == nil {
			to.interned = l.intern(t)
		}
		return to.interned
	case to.typ.Kind != 0:
	case l.imported:
		// Most of an imported package is never used, so what it refers to need not be there.
	case to.section == "":
		l.problems.Errorf(spec.ref.pos, "%q is not a reference", spec.ref.text).
			Hint = `write "#/types/TOKEN", "#/resources/TOKEN", "#/provider", "pulumi.json#/Any" or "/NAME/vVERSION/schema.json#/types/TOKEN"`
	case to.pkg != nil:
		l.reportUndefined(spec.ref, "")
	}
	if t.Kind == 0 {
		t = Type{Kind: KindAny, Unread: !l.imported}
	}
	t.Plain = spec.plain
	return l.intern(t)
}

// isUndefined reports whether spec refers to a type that this package should define and does not.
func (l *loader) isUndefined(spec *typeSpec) bool {
	return spec.ref.text != "" && l.resolve(spec.ref).typ.Kind == KindOpaque
}

func (l *loader) reportUndefined(ref located, consequence string) *Diagnostic {
	to := l.resolve(ref)
	where := ""
	if to.pkg != l.pkg {
		where = " in package " + to.pkg.Name
	}
	d := l.problems.Errorf(ref.pos, "%s %q is not defined%s%s", strings.TrimSuffix(to.section, "s"), to.token, where, consequence)
	if consequence == "" || to.pkg.resources[to.token] != nil {
		d.Hint = l.whatWasMeant(to)
	}
	return d
}

// whatWasMeant returns the hint for a reference that leads to nothing, or "".
func (l *loader) whatWasMeant(to *target) string {
	switch {
	case to.hint != nil:
	case to.section == "types" && to.pkg.resources[to.token] != nil:
		to.hint = new(`it is a resource: write "#/resources/` + to.token + `"`)
	case to.section == "resources":
		to.hint = new(suggestFrom(l, to.token, to.pkg.Resources, func(r *Resource) string { return r.Token }))
	default:
		to.hint = new(cmp.Or(
			suggestFrom(l, to.token, to.pkg.Objects, func(o *Object) string { return o.Token }),
			suggestFrom(l, to.token, to.pkg.Enums, func(e *Enum) string { return e.Token }),
		))
	}
	return *to.hint
}

func (l *loader) resolve(ref located) *target {
	to := l.refs[ref.text]
	if to == nil {
		to = new(l.lookUp(ref))
		l.refs[ref.text] = to
	}
	return to
}

func (l *loader) lookUp(ref located) target {
	if kind := builtinRefs[ref.text]; kind != 0 {
		return target{typ: Type{Kind: kind}}
	}
	location, fragment, _ := strings.Cut(ref.text, "#")
	section, token, _ := strings.Cut(strings.Trim(fragment, "/"), "/")
	token, err := url.PathUnescape(token)
	name, version, ok := l.pkg.Name, "", true
	if location != "" {
		name, version, ok = parsePackagePath(location)
	}
	if section == "provider" && token == "" {
		section, token = "resources", providerToken(name)
	}
	if !ok || err != nil || token == "" || section != "types" && section != "resources" {
		return target{}
	}

	to := target{section: section, token: token, pkg: l.importPackage(name, version, ref.pos)}
	if to.pkg != nil && to.pkg != l.pkg && !slices.Contains(l.pkg.Imports, to.pkg) {
		l.pkg.Imports = append(l.pkg.Imports, to.pkg)
	}
	switch {
	case to.pkg == nil:
	case section == "resources":
		if r := to.pkg.resources[token]; r != nil {
			to.typ = Type{Kind: KindResource, Resource: r}
		}
	case to.pkg.objects[token] != nil:
		to.typ = Type{Kind: KindObject, Object: to.pkg.objects[token]}
	case to.pkg.enums[token] != nil:
		to.typ = Type{Kind: KindEnum, Enum: to.pkg.enums[token]}
	case to.pkg == l.pkg:
		to.typ = Type{Kind: KindOpaque, Opaque: &Definition{Package: l.pkg, Token: token, IsOverlay: true, Pos: ref.pos}}
		l.name(to.typ.Opaque)
	}
	return to
}

// parsePackagePath reads the "/NAME/vVERSION/schema.json" before a reference's "#". It may end a URL.
func parsePackagePath(location string) (name, version string, ok bool) {
	u, err := url.Parse(location)
	if err != nil {
		return "", "", false
	}
	parts := strings.Split(strings.TrimPrefix(u.Path, "/"), "/")
	if len(parts) != 3 || !isPackageName(parts[0]) || !strings.HasPrefix(parts[1], "v") || parts[2] != "schema.json" {
		return "", "", false
	}
	// "v4" and "v4.1" stand for "v4.0.0" and "v4.1.0".
	for _, padding := range []string{"", ".0", ".0.0"} {
		if version, err = semantic.Version(parts[1] + padding); err == nil {
			return parts[0], version, true
		}
	}
	return "", "", false
}

// maxSuggestions bounds the searches in one schema, since each one reads every candidate.
const maxSuggestions = 100

func suggestFrom[T any](l *loader, text string, list []T, name func(T) string) string {
	if l.suggestions++; l.suggestions > maxSuggestions || l.imported {
		return ""
	}
	candidates := make([]string, len(list))
	for i, item := range list {
		candidates[i] = name(item)
	}
	return diagnose.Suggest(text, candidates)
}

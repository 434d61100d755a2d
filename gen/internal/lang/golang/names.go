package golang

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/iancoleman/strcase"

	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

func newScope(problems *schema.Diagnostics) names.Scope {
	return names.Scope{Language: languageTitle, Style: strcase.ToCamel, Problems: problems}
}

// A namer settles the package-level names of one package after another.
type namer struct {
	scope   names.Scope
	batch   names.Batch
	catalog *catalog
	wishes  wishes
}

// settleNames gives every declaration Pulumi's name if that is free, and another if it is not.
// What the schema names comes first, then the functions and constants that go with it, then helper types.
func (c *catalog) settleNames() {
	n := namer{scope: newScope(&c.problems), catalog: c, wishes: wishes{listed: map[string]bool{}, moved: map[string]string{}}}
	for _, pkg := range c.packages {
		n.nameDefinitions(pkg)
		n.nameCompanions(pkg)
		n.nameHelpers(pkg)
		n.namePrivateTypes(pkg)
		n.scope.Reset()
	}
}

func (n *namer) nameDefinitions(pkg *goPackage) {
	w := &n.wishes
	clear(w.listed)
	clear(w.moved)
	// titles has each type's name before any suffix, for the claims in the same order.
	titles := make([]string, 0, len(pkg.resources)+len(pkg.objects)+len(pkg.enums))
	claim := func(f *family, plainTitle, wish, suffix string, endings []string) {
		titles = append(titles, plainTitle)
		n.batch.Add(&f.name, definitionClaim(f.def, wish, suffix, endings))
	}
	resourceTokens := make(map[string]bool, len(pkg.resources))
	for _, r := range pkg.resources {
		resourceTokens[strings.ToLower(r.def.Token)] = true
		claim(r.family, resourceTitle(r.def), w.resource(r, n.catalog.options.GenerateResourceContainerTypes), "Resource", r.endings())
	}
	for _, o := range pkg.objects {
		name := typeTitle(o.def.Name)
		claim(o.family, name, w.namedType(name, objectSuffixes, resourceTokens[strings.ToLower(o.def.Token)]), "Type", o.endings())
	}
	for _, e := range pkg.enums {
		// Pulumi does not fold the case of an enum's token, as it does an object's.
		name := title(e.def.Name)
		claim(e.family, name, w.namedType(name, enumSuffixes, resourceTokens[e.def.Token]), "Enum", e.endings())
		// An enum converts to its own Output and to its primitive's, by methods that are named after each.
		if last := &n.batch.Claims[len(n.batch.Claims)-1]; e.output && strings.TrimSuffix(last.Want, "Ptr") == e.primitive.name {
			last.Want = ""
		}
	}
	n.followMoves(titles)
	for _, f := range pkg.functions {
		n.batch.Add(&f.name, definitionClaim(&f.def.Definition, w.function(f.def), "Func", f.endings()))
	}
	for _, f := range pkg.opaque {
		n.scope.Take(f.name, f.def.Pos)
	}
	n.batch.Settle(&n.scope)
}

func definitionClaim(def *schema.Definition, wish, suffix string, endings []string) names.Claim {
	kept := def.KeptName(languageName)
	wish = cmp.Or(kept, wish)
	claim := names.Claim{Want: usable(wish), Kept: kept != "", Source: def.Name, Suffixes: endings, Pos: def.Pos}
	if claim.Want != "" {
		claim.Fallback, claim.Ending = wish, suffix
	}
	return claim
}

// followMoves lets a declaration ask for the name that a later one moved it to, unless that one declares the name itself.
func (n *namer) followMoves(titles []string) {
	if len(n.wishes.moved) == 0 {
		return
	}
	declared := map[string]bool{}
	for _, claim := range n.batch.Claims {
		declared[claim.Want] = true
		for _, ending := range claim.Suffixes {
			declared[claim.Want+ending] = true
		}
	}
	for i, plainTitle := range titles {
		if moved, ok := n.wishes.moved[plainTitle]; ok && !declared[moved] && usable(moved) != "" && !n.batch.Claims[i].Kept {
			n.batch.Claims[i].Want, declared[moved] = moved, true
		}
	}
}

// endings returns what follows a root's name in the names that are declared with it.
func (f *family) endings() []string {
	switch {
	case f.input && f.kind == schema.KindObject:
		return componentEndings[1:]
	case f.input:
		return typeEndings[1:]
	case f.output:
		return typeEndings[2:]
	default:
		return nil
	}
}

func (n *namer) nameCompanions(pkg *goPackage) {
	companion := func(into *string, want string, pos schema.Pos, endings ...string) {
		n.batch.Add(into, names.Claim{Want: want, Fallback: want, Ending: "_", Source: want, Suffixes: endings, Pos: pos})
	}
	kept := map[string]bool{}
	for _, f := range pkg.functions {
		if f.def.KeptName(languageName) != "" {
			kept[f.name] = true
		}
	}
	// A function that keeps its released name GetBox leaves GetBoxResource to the resource Box.
	yielding := func(want string) string {
		if kept[want] {
			return want + "Resource"
		}
		return want
	}
	for _, r := range pkg.resources {
		companion(&r.constructor, yielding("New"+r.name), r.def.Pos)
		if wire.IsCustom(r.def) {
			companion(&r.getter, yielding("Get"+r.name), r.def.Pos)
			companion(&r.exists, r.name+"Exists", r.def.Pos)
		}
		for _, m := range r.methods {
			stem := r.name + exportedName(m.source)
			if len(m.Inputs) > 0 {
				companion(&m.argsType, stem+"Args", m.def.Pos)
			}
			if m.Style == wire.ReturnsResult || m.Style == wire.ReturnsPlainResult || m.Style == wire.ReturnsPlainValue {
				companion(&m.resultType, stem+"Result", m.def.Pos, "Output")
			}
		}
	}
	if pkg == n.catalog.config {
		for _, p := range n.catalog.schema.Config.Properties {
			g := &getter{prop: p}
			n.catalog.getters = append(n.catalog.getters, g)
			n.batch.Add(&g.name, names.Claim{Want: usable(getterTitle(p.Name)), Fallback: "Get" + inventedName(p.Name), Source: p.Name, Pos: p.Pos})
		}
	}
	n.settleWithPrefix("")
	for _, e := range pkg.enums {
		e.constants = make([]string, len(e.def.Values))
		for i, value := range e.def.Values {
			source := names.OfValue(value)
			n.batch.Add(&e.constants[i], names.Claim{Want: constantName(e.name, source), Source: source, Pos: value.Pos})
		}
		n.settleWithPrefix(e.name)
	}
}

// getterTitle keeps the underscore that Pulumi puts before a name that does not start with a letter.
func getterTitle(variable string) string {
	name := title(variable)
	if name != "" && '0' <= name[0] && name[0] <= '9' {
		return "Get_" + name
	}
	return "Get" + name
}

func (n *namer) settleWithPrefix(prefix string) {
	n.scope.Style = func(words string) string { return prefix + strcase.ToCamel(words) }
	n.batch.Settle(&n.scope)
	n.scope.Style = strcase.ToCamel
}

func (n *namer) nameHelpers(pkg *goPackage) {
	for _, r := range pkg.resources {
		r.walk(n.nameHelper)
	}
	for _, o := range pkg.objects {
		o.walk(n.nameHelper)
	}
	for _, e := range pkg.enums {
		e.walk(n.nameHelper)
	}
	for _, f := range pkg.functions {
		if f.result != nil {
			f.result.name = f.name + "Result"
			f.result.walk(n.nameHelper)
		}
	}
	for _, f := range pkg.opaque {
		f.walk(n.nameHelper)
	}
	for _, f := range pkg.borrowed {
		n.nameHelper(f)
		f.walk(n.nameHelper)
	}
}

// nameHelper names a pointer, an array or a map after its element.
func (n *namer) nameHelper(f *family) {
	endings := typeEndings
	if !f.input {
		endings = typeEndings[2:]
	}
	pos := n.catalog.schema.Pos
	if def := f.root().def; def != nil {
		pos = def.Pos
	}
	want := f.elem.name + stepSuffix[f.step]
	f.name = want
	for i := 1; !n.scope.TakeAll(f.name, endings, pos); i++ {
		f.name = cmp.Or(f.elem.name, "Any") + "_" + stepSuffix[f.step]
		if i > 1 {
			f.name += strconv.Itoa(i)
		}
	}
	if f.name != want && !f.isBorrowed() {
		n.catalog.problems.Warnf(pos, "the Go helper types of %s are called %s, because %s is taken", f.elem.name, f.name, want)
	}
}

// namePrivateTypes keeps to Pulumi's spelling too, since overlays in the same package can see these.
func (n *namer) namePrivateTypes(pkg *goPackage) {
	private := func(exported, suffix string) string {
		stem := names.Camel(exported) + suffix
		name := stem
		for i := 2; !n.scope.Free(name) || usable(name) != ""; i++ {
			name = "x" + stem + strconv.Itoa(i)
		}
		n.scope.Take(name, schema.Pos{})
		return name
	}
	for _, r := range pkg.resources {
		r.wireArgs = private(r.name, "Args")
		if wire.IsCustom(r.def) {
			r.wireState = private(r.name, "State")
		}
		for _, m := range r.methods {
			m.wireArgs = private(r.name, exportedName(m.source)+"Args")
			if m.Style == wire.ReturnsLifted {
				m.resultType = private(r.name, exportedName(m.source)+"Result")
			}
		}
	}
	for _, o := range pkg.objects {
		if o.derived[pointerTo].has(true) {
			o.pointerType = private(o.name, "PtrType")
		}
	}
	for _, e := range pkg.enums {
		if e.input {
			e.pointerType = private(e.name, "Ptr")
		}
	}
	for _, f := range pkg.functions {
		f.argsType, f.outputArgsType = f.name+"Args", f.name+"OutputArgs"
		if f.def.MultiArgument {
			f.argsType, f.outputArgsType = private(f.name, "Args"), private(f.name, "OutputArgs")
		}
	}
}

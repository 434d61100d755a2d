package schema

import (
	"fmt"
	"slices"
	"strings"
)

// validate makes the checks that need the whole package.
func (l *loader) validate() {
	pkg := l.pkg
	if pkg.Name == reservedName || pkg.Name == "input" {
		l.problems.Errorf(l.header.name.pos, "package name %q is reserved", pkg.Name)
	}
	l.checkDocRefs(pkg.Pos, pkg.Description)
	l.checkObject(pkg.Config)
	for r := range pkg.allResources {
		l.checkResource(r)
	}
	for _, f := range pkg.Functions {
		l.checkToken(&f.Definition, true)
		l.checkDocRefs(f.Pos, f.Description, f.Deprecation)
		l.checkObject(f.Inputs)
		l.checkObject(f.Result())
	}
	for _, o := range pkg.Objects {
		l.checkToken(&o.Definition, false)
		l.checkObject(o)
	}
	for _, e := range pkg.Enums {
		l.checkToken(&e.Definition, false)
		l.checkDocRefs(e.Pos, e.Description)
		for _, value := range e.Values {
			l.checkDocRefs(value.Pos, value.Description, value.Deprecation)
		}
	}
	l.checkCollisions()
	l.checkRequiredCycles()
}

func (l *loader) checkResource(r *Resource) {
	if !r.IsProvider {
		l.checkToken(&r.Definition, false)
	} else if p := findProperty(r.Inputs, "version"); p != nil {
		l.problems.Errorf(p.Pos, `a provider cannot have an input "version": the engine uses that name for the plugin's version`)
	}
	if r.State != nil {
		if p := findProperty(r.State.Properties, "id"); p != nil {
			l.problems.Errorf(p.Pos, `"stateInputs" cannot have a property "id": the ID is passed beside them`)
		}
	}
	l.checkDocRefs(r.Pos, r.Description, r.Deprecation)
	l.checkProperties(r.Inputs)
	l.checkProperties(r.Outputs)
	l.checkObject(r.State)
}

func (l *loader) checkObject(o *Object) {
	if o != nil {
		l.checkDocRefs(o.Pos, o.Description)
		l.checkProperties(o.Properties)
	}
}

func (l *loader) checkProperties(properties []*Property) {
	for _, p := range properties {
		l.checkDocRefs(p.Pos, p.Description, p.Deprecation)
	}
}

func (l *loader) checkDocRefs(pos Pos, texts ...string) {
	for _, text := range texts {
		l.pkg.ReplaceDocRefs(text, func(ref DocRef) string {
			location, _, _ := strings.Cut(ref.Target, "#")
			if name, version, ok := parsePackagePath(location); ok && ref.Definition == nil {
				if l.pkg.related[name] = l.importPackage(name, version, pos); l.pkg.related[name] == nil {
					return ""
				}
				ref = l.pkg.docRef(ref.Target)
			}
			if ref.Definition == nil {
				l.problems.Errorf(pos, "the description's {{%% ref %s %%}} leads to nothing", ref.Target)
			}
			return ""
		})
	}
}

// checkCollisions refuses resources and functions that programs could not tell apart, from each
// other or from a module. Pulumi compares tokens without case, before and after meta.moduleFormat.
func (l *loader) checkCollisions() {
	var defs []*Definition
	for _, r := range l.pkg.Resources {
		defs = append(defs, &r.Definition)
	}
	for _, f := range l.pkg.Functions {
		defs = append(defs, &f.Definition)
	}
	modules := map[string]*Definition{}
	spellings := make([][]string, len(defs))
	for i, def := range defs {
		pkg, module, name, ok := splitToken(def.Token)
		if !ok {
			continue
		}
		spellings[i] = []string{strings.ToLower(def.Token)}
		if def.Module != "" && def.Module != module {
			module = def.Module
			spellings[i] = append(spellings[i], strings.ToLower(pkg+":"+module+":"+name))
		}
		// Pulumi applies the format once more here, to a module that has been through it.
		for path := l.formatModule(strings.ToLower(module)); path != "" && modules[path] == nil; {
			modules[path] = def
			path = path[:max(strings.LastIndexByte(path, '/'), 0)]
		}
	}
	seen := make(map[string]*Definition, len(defs))
	for i, def := range defs {
		for _, spelling := range spellings[i] {
			if other := seen[spelling]; other != nil && other != def {
				l.problems.Errorf(def.Pos, "tokens %q and %q differ only by case or by what meta.moduleFormat drops", def.Token, other.Token).Related = other.Pos
			}
			seen[spelling] = def
			_, module, name, _ := splitToken(spelling)
			if path := strings.TrimPrefix(module+"/"+name, "index/"); modules[path] != nil {
				l.problems.Errorf(def.Pos, "token %q has the name of module %q", def.Token, path).Related = modules[path].Pos
			}
		}
	}
}

// checkRequiredCycles refuses object types that require themselves, since they have no finite value.
func (l *loader) checkRequiredCycles() {
	const done = -1
	depth := make(map[*Object]int, len(l.pkg.Objects)) // from 1 while an object is on the path
	var path []string
	var visit func(*Object)
	visit = func(o *Object) {
		path = append(path, o.Token)
		depth[o] = len(path)
		for _, p := range o.Properties {
			if !p.Required || p.Type.Kind != KindObject || p.Type.Object.Package != l.pkg {
				continue
			}
			switch next := p.Type.Object; depth[next] {
			case 0:
				visit(next)
			case done:
			default:
				l.problems.Errorf(p.Pos, "type %q requires itself, so no finite value exists: %s", next.Token, spellCycle(path[depth[next]-1:])).
					Hint = "make one of the properties on the way optional"
			}
		}
		path, depth[o] = path[:len(path)-1], done
	}
	for _, o := range l.pkg.Objects {
		if depth[o] == 0 {
			visit(o)
		}
	}
}

// spellCycle shows the way from the first token back to it, and leaves out the middle of a long one.
func spellCycle(tokens []string) string {
	const ends = 3
	if n := len(tokens); n > 2*ends+1 {
		tokens = slices.Concat(tokens[:ends], []string{fmt.Sprintf("(%d more)", n-2*ends)}, tokens[n-ends:])
	}
	return strings.Join(tokens, " -> ") + " -> " + tokens[0]
}

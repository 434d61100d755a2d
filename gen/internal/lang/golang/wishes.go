package golang

import (
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// wishes works out the names that Pulumi's generator gives in one package. It keeps them apart
// by a list that holds some names that it never declares and lacks others that it does. So its
// result is only what each declaration asks for, and settleNames has the last word.
type wishes struct {
	listed map[string]bool
	// moved leads from the names of a declaration that got a suffix to its new ones. Pulumi looks
	// every resource and type up in it, so a later declaration can move an earlier one's name.
	moved map[string]string
}

var (
	typeEndings      = []string{"", "Input", "Output"}
	componentEndings = []string{"", "Input", "Output", "Args"}
)

func (w *wishes) list(parts ...string) { w.listed[strings.Join(parts, "")] = true }

// first returns the name with the first suffix under which none of its derived names is listed, and lists them.
func (w *wishes) first(name string, suffixes []string, prefixes, endings []string) string {
	each := func(visit func(prefix, ending string)) {
		for _, prefix := range prefixes {
			visit(prefix, "")
		}
		for _, ending := range endings {
			visit("", ending)
		}
	}
	for _, suffix := range suffixes {
		stem, free := name+suffix, true
		each(func(prefix, ending string) { free = free && !w.listed[prefix+stem+ending] })
		if !free {
			continue
		}
		each(func(prefix, ending string) {
			w.list(prefix, stem, ending)
			if suffix != "" {
				w.moved[prefix+name+ending] = prefix + stem + ending
			}
		})
		return stem
	}
	return name
}

func (w *wishes) resource(r *resource, containers bool) string {
	name, prefixes, endings := resourceTitle(r.def), []string{"New"}, componentEndings
	if wire.IsCustom(r.def) {
		prefixes, endings = append(prefixes, "Get"), append(endings, "State")
	}
	if containers && !r.def.IsProvider {
		endings = append(endings, "Array", "Map")
	}
	wish := w.first(name, []string{"", "Resource", "Res"}, prefixes, endings)
	for _, m := range r.def.Methods {
		w.list(name, title(m.Name), "Args")
		if resultObject(m.Function) != nil {
			w.list(name, title(m.Name), "Result")
		}
	}
	return wish
}

func resourceTitle(r *schema.Resource) string {
	if r.IsProvider {
		return "Provider"
	}
	return title(r.Name)
}

var (
	objectSuffixes = []string{"", "Type", "Typ"}
	enumSuffixes   = []string{"", "Enum"}
)

// namedType is for an object or an enum. One that has a resource's token starts with its first suffix.
func (w *wishes) namedType(name string, suffixes []string, sharesToken bool) string {
	if moved, ok := w.moved[name]; ok {
		name = moved
	} else if sharesToken {
		name += suffixes[1]
	}
	return w.first(name, suffixes, nil, typeEndings)
}

func (w *wishes) function(f *schema.Function) string {
	name := title(f.Name)
	if w.listed[name] || w.listed[name+"Args"] || w.listed[name+"Result"] {
		if rest, ok := strings.CutPrefix(name, "New"); ok {
			name = "Create" + rest
		} else if rest, ok := strings.CutPrefix(name, "Get"); ok {
			name = "Lookup" + rest
		}
	}
	w.list(name)
	if f.Inputs != nil && !f.MultiArgument {
		w.list(name, "Args")
	}
	if resultObject(f) != nil {
		w.list(name, "Result")
	}
	return name
}

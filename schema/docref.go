package schema

import (
	"net/url"
	"slices"
	"strings"
)

// A DocRef is the target of a {{% ref %}} in a description.
type DocRef struct {
	// Target is the reference as it is written.
	Target string
	// Definition is the resource, function or type referred to, or nil if there is none.
	Definition *Definition
	// Property is set when the reference is to one of the definition's properties.
	Property *Property
	// Input says that Property is an input of a resource or a function.
	Input bool
}

// ReplaceDocRefs returns text with each {{% ref TARGET %}} replaced by what name gives for it.
// Those inside Markdown code are not references, and stay.
func (p *Package) ReplaceDocRefs(text string, name func(DocRef) string) string {
	if !strings.Contains(text, "{{%") {
		return text
	}
	var b strings.Builder
	for {
		i := strings.IndexAny(text, "`{")
		if i < 0 {
			return b.String() + text
		}
		b.WriteString(text[:i])
		text = text[i:]
		n, target := scanDocRef(text)
		if target == "" {
			b.WriteString(text[:n])
		} else {
			b.WriteString(name(p.docRef(target)))
		}
		text = text[n:]
	}
}

// maxDocRef bounds the search for the end of a reference, so that unclosed ones cost little.
const maxDocRef = 1024

// scanDocRef returns the length of the code or the reference that text starts with, and a reference's target.
func scanDocRef(text string) (n int, target string) {
	if ticks := len(text) - len(strings.TrimLeft(text, "`")); ticks > 0 {
		if end := strings.Index(text[ticks:], text[:ticks]); end >= 0 {
			return end + 2*ticks, ""
		}
		return ticks, ""
	}
	if rest, ok := strings.CutPrefix(text[:min(len(text), maxDocRef)], "{{%"); ok {
		body, _, closed := strings.Cut(rest, "%}}")
		if words := strings.Fields(body); closed && len(words) == 2 && words[0] == "ref" {
			return len("{{%") + len(body) + len("%}}"), words[1]
		}
	}
	return 1, ""
}

func (p *Package) docRef(target string) DocRef {
	none := DocRef{Target: target}
	location, fragment, _ := strings.Cut(target, "#/")
	if location != "" {
		name, _, ok := parsePackagePath(location)
		if p = p.related[name]; !ok || p == nil {
			return none
		}
	}
	path := strings.Split(fragment, "/")
	for i := range path {
		path[i], _ = url.PathUnescape(path[i])
	}
	if path[0] == "provider" {
		path = append([]string{"resources", providerToken(p.Name)}, path[1:]...)
	}
	if len(path) < 2 {
		return none
	}
	def, lists := p.propertyLists(path[0], path[1])
	if len(path) == 2 {
		return DocRef{Target: target, Definition: def}
	}
	list := strings.Join(path[2:len(path)-1], "/")
	i := slices.IndexFunc(lists[list], func(p *Property) bool { return p.Name == path[len(path)-1] })
	if i < 0 {
		return none
	}
	return DocRef{Target: target, Definition: def, Property: lists[list][i], Input: strings.HasPrefix(list, "input")}
}

// propertyLists returns a definition and its properties, by the path under which the schema lists them.
func (p *Package) propertyLists(section, token string) (*Definition, map[string][]*Property) {
	if r := p.resources[token]; r != nil && section == "resources" {
		return &r.Definition, map[string][]*Property{"properties": r.Outputs, "inputProperties": r.Inputs}
	}
	if o := p.objects[token]; o != nil && section == "types" {
		return &o.Definition, map[string][]*Property{"properties": o.Properties}
	}
	if e := p.enums[token]; e != nil && section == "types" {
		return &e.Definition, nil
	}
	if f := p.functions[token]; f != nil && section == "functions" {
		lists := map[string][]*Property{}
		if f.Inputs != nil {
			lists["inputs/properties"] = f.Inputs.Properties
		}
		if f.Returns != nil && f.Returns.Kind == KindObject {
			lists["outputs/properties"] = f.Returns.Object.Properties
		}
		return &f.Definition, lists
	}
	return nil, nil
}

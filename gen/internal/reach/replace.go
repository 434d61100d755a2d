package reach

import (
	"strconv"
	"strings"

	"github.com/sdkforge/sdkforge/schema"
)

// maxReplaceSteps bounds the search for one resource's paths. Shared types can multiply
// paths without end, and here each one would have to be printed.
const maxReplaceSteps = 100_000

// Replaces reports whether changing a property, which may be nil, replaces its resource.
func Replaces(p *schema.Property) bool {
	return p != nil && (p.ReplaceOnChanges || p.WillReplaceOnChanges)
}

// ReplacePaths returns the property paths, such as "disks[*].size", whose change replaces
// the resource. It adds an error to problems if there are too many to list.
func (f *Facts) ReplacePaths(r *schema.Resource, problems *schema.Diagnostics) []string {
	search := replaceSearch{leads: f.replaces()}
	search.visit("", r.Outputs)
	if search.steps > maxReplaceSteps {
		problems.Errorf(r.Pos, "resource %q has too many paths to properties marked replaceOnChanges", r.Token).
			Hint = "mark a property nearer to the resource instead"
		return nil
	}
	return search.paths
}

type replaceSearch struct {
	leads map[*schema.Object]bool
	// open holds the property types on the current path. Pulumi's generator stops where the
	// same one comes up again, and tells a required use of a type from an optional one.
	open  map[openType]bool
	paths []string
	steps int
}

type openType struct {
	name     string
	required bool
}

func (s *replaceSearch) visit(prefix string, properties []*schema.Property) {
	for _, p := range properties {
		inner := Innermost(p.Type).Object
		if !p.ReplaceOnChanges && !s.leads[inner] {
			continue
		}
		if s.steps++; s.steps > maxReplaceSteps {
			return
		}
		path := joinPath(prefix, p.Name) + wildcard(p.Type)
		if p.ReplaceOnChanges {
			s.paths = append(s.paths, path)
			continue
		}
		key := openType{p.Type.String(), p.Required}
		if s.open[key] {
			continue
		}
		for t := p.Type.Elem; t != nil; t = t.Elem {
			path += wildcard(t)
		}
		if s.open == nil {
			s.open = map[openType]bool{}
		}
		s.open[key] = true
		s.visit(path, inner.Properties)
		delete(s.open, key)
	}
}

func joinPath(prefix, name string) string {
	switch {
	case strings.ContainsAny(name, `.[]"*`):
		return prefix + "[" + strconv.Quote(name) + "]"
	case prefix == "":
		return name
	default:
		return prefix + "." + name
	}
}

func wildcard(t *schema.Type) string {
	switch t.Kind {
	case schema.KindArray:
		return "[*]"
	case schema.KindMap:
		return ".*"
	default:
		return ""
	}
}

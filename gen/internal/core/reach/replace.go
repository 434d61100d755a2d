package reach

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sdkforge/sdkforge/schema"
)

// Shared types can multiply paths without end, and a long chain of types makes each path long.
// Every path has to be printed, so the search has limits.
const (
	// maxReplaceSteps is for one resource.
	maxReplaceSteps = 100_000
	// maxReplaceBytes is for the paths of all of a package's resources, and each of them adds replaceBytesEach.
	maxReplaceBytes  = 8 << 20
	replaceBytesEach = 1 << 10
)

// Replaces reports whether changing a property, which may be nil, replaces its resource.
func Replaces(p *schema.Property) bool {
	return p != nil && (p.ReplaceOnChanges || p.WillReplaceOnChanges)
}

// ReplacePaths returns the property paths, such as "disks[*].size", whose change replaces
// the resource. It adds an error to problems if there are too many to list. The caller must not change the list.
func (f *Facts) ReplacePaths(r *schema.Resource, problems *schema.Diagnostics) []string {
	f.replaceOnce.Do(func() { f.replacePaths = findReplacePaths(f.replaces(), f.resources) })
	found, isOwn := f.replacePaths[r]
	if !isOwn {
		found = findReplacePaths(f.replaces(), []*schema.Resource{r})[r]
	}
	if found.culprit != nil {
		problems.Errorf(found.culprit.Pos, "resource %q has too many paths to properties marked replaceOnChanges, or too long ones", found.culprit.Token).
			Hint = "mark a property nearer to the resource instead"
	}
	return found.paths
}

// A replaceResult has a resource's paths, or else the resource at which a limit was reached.
type replaceResult struct {
	paths   []string
	culprit *schema.Resource
}

// findReplacePaths searches the resources in their order, so that a limit is always reached at the same one.
func findReplacePaths(leads map[*schema.Object]bool, resources []*schema.Resource) map[*schema.Resource]replaceResult {
	results := make(map[*schema.Resource]replaceResult, len(resources))
	s := replaceSearch{leads: leads, open: map[openType]bool{}, bytesLeft: maxReplaceBytes + replaceBytesEach*len(resources)}
	var culprit *schema.Resource
	for _, r := range resources {
		if s.bytesLeft >= 0 {
			s.paths, s.steps, culprit = nil, 0, r
			s.visit(r.Outputs)
		}
		if s.isOverLimit() {
			results[r] = replaceResult{culprit: culprit}
		} else {
			results[r] = replaceResult{paths: slices.Clip(s.paths)}
		}
	}
	return results
}

type replaceSearch struct {
	leads map[*schema.Object]bool
	// path is the way to the properties that are being visited.
	path []byte
	// open holds the property types on that way. Pulumi's generator stops where the
	// same one comes up again, and tells a required use of a type from an optional one.
	open  map[openType]bool
	paths []string
	steps int
	// bytesLeft also pays one for each step, or many resources could each take the most steps.
	bytesLeft int
}

type openType struct {
	name     string
	required bool
}

func (s *replaceSearch) isOverLimit() bool { return s.steps > maxReplaceSteps || s.bytesLeft < 0 }

func (s *replaceSearch) visit(properties []*schema.Property) {
	prefix := len(s.path)
	defer func() { s.path = s.path[:prefix] }()
	for _, p := range properties {
		inner := Innermost(p.Type).Object
		if !p.ReplaceOnChanges && !s.leads[inner] {
			continue
		}
		if s.steps, s.bytesLeft = s.steps+1, s.bytesLeft-1; s.isOverLimit() {
			return
		}
		s.path = append(appendName(s.path[:prefix], p.Name), wildcard(p.Type)...)
		if p.ReplaceOnChanges {
			s.paths, s.bytesLeft = append(s.paths, string(s.path)), s.bytesLeft-len(s.path)
			continue
		}
		key := openType{p.Type.String(), p.Required}
		if s.open[key] {
			continue
		}
		for t := p.Type.Elem; t != nil; t = t.Elem {
			s.path = append(s.path, wildcard(t)...)
		}
		s.open[key] = true
		s.visit(inner.Properties)
		delete(s.open, key)
	}
}

func appendName(path []byte, name string) []byte {
	switch {
	case strings.ContainsAny(name, `.[]"*`):
		return append(strconv.AppendQuote(append(path, '['), name), ']')
	case len(path) > 0:
		path = append(path, '.')
	}
	return append(path, name...)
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

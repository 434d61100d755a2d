package known

import (
	"slices"
	"strings"

	pygen "github.com/pulumi/pulumi/pkg/v3/codegen/python"

	"github.com/sdkforge/sdkforge/schema"
)

var python = []Rule{
	{ID: "python-unresolved-annotations", Match: namesMissingClass},
	{ID: "python-unresolved-annotations", Match: passesClassOfMethodAlone},
	{ID: "python-argument-and-result", Match: namesResultClass},
	{ID: "python-dict-arguments", Match: respellsDictKey},
	{ID: "python-collections-in-unions", Match: func(d Difference) bool {
		return d.onlyPulumiFails("AssertionError: Unexpected type. Expected 'list' got 'typing.Union[") ||
			d.onlyPulumiFails("AssertionError: Unexpected type; expected a value of type `<class ")
	}},
	{ID: "python-result-checks", Match: func(d Difference) bool {
		return d.onlyPulumiFails("TypeError: Expected argument '") ||
			strings.HasPrefix(d.Key, "invoke ") && strings.HasSuffix(d.Key, "#output.(class)") && d.Ours == `"Awaitable`+strings.TrimPrefix(d.Pulumi, `"`)
	}},
}

// namesMissingClass matches such an annotation, and the failure to create a resource that has one.
func namesMissingClass(d Difference) bool {
	if d.onlyPulumiFails("AttributeError: module ") {
		return strings.HasSuffix(d.Pulumi, "Args'")
	}
	return strings.Contains(d.Pulumi, "(unresolved ") && d.Ours != "" && !strings.Contains(d.Ours, "(unresolved ")
}

// namesResultClass matches a function's parameter whose annotation, in Pulumi's SDK alone, names a class in the function's own file.
func namesResultClass(d Difference) bool {
	function, _, _ := strings.Cut(d.Key, "#")
	file := strings.TrimSuffix(function[strings.LastIndexByte(function, '.')+1:], "_output") + "."
	names := func(annotation string) []string {
		return slices.Sorted(strings.FieldsFuncSeq(annotation, func(r rune) bool { return strings.ContainsRune("[]|, ", r) }))
	}
	return strings.Contains(d.Pulumi, file) && strings.Contains(d.Ours, "Dict") &&
		slices.Equal(names(strings.ReplaceAll(d.Pulumi, file, "")), names(d.Ours))
}

// passesClassOfMethodAlone matches a value inside a method's argument that holds a type which no resource takes.
// Pulumi's SDK has no class for such a type, so it is given a dict where ours is given an instance.
func passesClassOfMethodAlone(d Difference) bool {
	step, path, _ := strings.Cut(d.Key, "#Call.args.")
	words, end := strings.Fields(step), strings.IndexAny(path, ".[")
	// An empty dict has none of the defaults that an instance has.
	if end < 0 && d.Pulumi == "{}" {
		end = len(path)
	}
	if end < 0 || len(words) < 2 || d.Package.Function(words[1]) == nil {
		return false
	}
	passed, taken := map[*schema.Object]bool{}, map[*schema.Object]bool{}
	for _, p := range d.Package.Function(words[1]).Inputs.Properties {
		if p.Name == path[:end] {
			addObjects(passed, p)
		}
	}
	for _, r := range resources(d.Package) {
		addObjects(taken, r.Inputs...)
	}
	for o := range passed {
		if !taken[o] {
			return true
		}
	}
	return false
}

// addObjects adds the object types that properties lead to.
func addObjects(found map[*schema.Object]bool, properties ...*schema.Property) {
	var visit func(*schema.Type)
	visit = func(t *schema.Type) {
		switch {
		case t.Kind == schema.KindArray || t.Kind == schema.KindMap:
			visit(t.Elem)
		case t.Kind == schema.KindUnion:
			for _, member := range t.Union.Members {
				visit(member)
			}
		case t.Kind == schema.KindObject && !found[t.Object]:
			found[t.Object] = true
			addObjects(found, t.Object.Properties...)
		}
	}
	for _, p := range properties {
		visit(p.Type)
	}
}

// respellsDictKey matches a value inside a dict argument that Pulumi's SDK alone sends below
// a property's Python name, or that ours alone sends below that property's wire name.
func respellsDictKey(d Difference) bool {
	step, path, _ := strings.Cut(d.Key, "#")
	parts := strings.FieldsFunc(path, func(r rune) bool { return r == '.' || r == '[' })
	// The request, its field and the argument come before the dict's keys.
	if !strings.HasSuffix(step, " as dicts") || (d.Pulumi == "") == (d.Ours == "") ||
		len(parts) < 4 || !slices.Contains([]string{"Invoke", "Call", "ExistsResource"}, parts[0]) {
		return false
	}
	return slices.ContainsFunc(d.Package.Objects, func(o *schema.Object) bool {
		return slices.ContainsFunc(o.Properties, func(p *schema.Property) bool {
			name := pygen.PyName(p.Name)
			if d.Ours == "" {
				return name != p.Name && slices.Contains(parts[3:], name)
			}
			return name != p.Name && slices.Contains(parts[3:], p.Name)
		})
	})
}

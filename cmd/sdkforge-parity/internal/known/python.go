package known

import (
	"slices"
	"strings"

	pygen "github.com/pulumi/pulumi/pkg/v3/codegen/python"

	"github.com/sdkforge/sdkforge/schema"
)

var python = []Rule{
	{ID: "python-unresolved-annotations", Match: namesMissingClass},
	{ID: "python-dict-arguments", Match: respellsDictKey},
}

// namesMissingClass matches such an annotation, and the failure to create a resource that has one.
func namesMissingClass(d Difference) bool {
	if d.Ours == "succeeds" {
		return strings.HasPrefix(d.Pulumi, "fails: AttributeError: module ") && strings.HasSuffix(d.Pulumi, "Args'")
	}
	return strings.Contains(d.Pulumi, "(unresolved ") && d.Ours != "" && !strings.Contains(d.Ours, "(unresolved ")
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

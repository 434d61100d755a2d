package known

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"

	"github.com/sdkforge/sdkforge/schema"
)

var nodejs = []Rule{
	{ID: "nodejs-falsy-values", Match: func(d Difference) bool {
		// Only an enum makes the comparison pass a falsy value.
		p, _ := nodejsProperty(d)
		return d.Pulumi == "" && p != nil && p.Secret && p.Type.Kind == schema.KindEnum &&
			slices.ContainsFunc(p.Type.Enum.Values, func(v *schema.EnumValue) bool {
				return slices.Contains([]any{"", int64(0), 0.0, false}, v.Value)
			})
	}},
	{ID: "nodejs-secret-defaults", Match: func(d Difference) bool {
		// Where a value is given, both SDKs have to mark it.
		p, rest := nodejsProperty(d)
		return rest == " (secret)" && d.Pulumi == "" && !strings.Contains(d.Key, " filled#") && p.Secret && p.HasDefault()
	}},
	{ID: "nodejs-environment-parsing", Match: func(d Difference) bool {
		p, rest := nodejsProperty(d)
		if p == nil || rest != "" || len(p.Environment) == 0 || p.Type.Kind != schema.KindEnum || p.Type.Enum.Kind == schema.KindString {
			return false
		}
		// A provider's input is JSON text, and so is quoted once more.
		asJSON, _ := strconv.Unquote(d.Ours)
		return strings.Contains(d.Key, " environment#") && (d.Pulumi == strconv.Quote(d.Ours) || d.Pulumi == strconv.Quote(strconv.Quote(asJSON)))
	}},
	{ID: "nodejs-config-strings", Match: func(d Difference) bool {
		p, _ := nodejsProperty(d)
		return strings.HasPrefix(d.Key, "config ") && d.Pulumi == `"(fails)"` && strings.HasPrefix(d.Ours, `"`) && p != nil &&
			(p.Type.Kind == schema.KindUnion || p.Type.Kind == schema.KindEnum && p.Type.Enum.Kind == schema.KindString)
	}},
	{ID: "nodejs-absent-objects", Match: func(d Difference) bool {
		if r := nodejsCreated(d); r == nil || !r.IsComponent || strings.Contains(d.Key, " filled#") {
			return false
		}
		if strings.HasSuffix(d.Key, "#RegisterResource.object") {
			return d.Pulumi == "" && d.Ours == "{}"
		}
		const signature, outputValue = ".4dabf18193072939515e22adb298388d", `"d0e6a833031e9bbcd3f4e8bde6ca49a4"`
		p, rest := nodejsProperty(d)
		return p != nil && !p.Required && p.Type.Kind == schema.KindObject && d.Ours == "" &&
			(rest == signature && d.Pulumi == outputValue || rest == ".value" && d.Pulumi == "null")
	}},
	{ID: "nodejs-inherited-names", Match: func(d Difference) bool {
		_, member, _ := strings.Cut(d.Key, "#")
		inherited := []string{"constructor", "hasOwnProperty", "isPrototypeOf", "propertyIsEnumerable", "toLocaleString", "toString", "valueOf"}
		return slices.Contains(inherited, member) && strings.NewReplacer("Function | ", "", " | Function", "").Replace(d.Ours) == d.Pulumi
	}},
	{ID: "nodejs-methods-with-bare-results", Match: func(d Difference) bool {
		_, member, _ := strings.Cut(d.Key, "#")
		return d.Pulumi == "" && slices.ContainsFunc(d.Package.Functions, func(f *schema.Function) bool {
			return f.Receiver != nil && f.Returns != nil && !f.Returns.Plain && f.Returns.Kind != schema.KindObject &&
				slices.ContainsFunc(f.Receiver.Methods, func(m *schema.Method) bool { return m.Function == f && cgstrings.Camel(m.Name) == member })
		})
	}},
}

// nodejsCreated returns the resource that a step of the behaviour comparison creates, or nil.
func nodejsCreated(d Difference) *schema.Resource {
	if words := strings.Fields(d.Key); len(words) > 2 && words[0] == "create" {
		return d.Package.Resource(words[1])
	}
	return nil
}

// nodejsProperty returns the resource input or config variable that a difference in behaviour is in,
// and what follows its name in the key. It returns nil if there is none.
func nodejsProperty(d Difference) (p *schema.Property, rest string) {
	var properties []*schema.Property
	if r := nodejsCreated(d); r != nil {
		properties = r.Inputs
	} else if strings.HasPrefix(d.Key, "config ") {
		properties = d.Package.Config.Properties
	}
	_, path, _ := strings.Cut(d.Key, "#")
	for _, p := range properties {
		for _, prefix := range []string{"RegisterResource.object.", "output."} {
			if rest, ok := strings.CutPrefix(path, prefix+p.Name); ok && (rest == "" || rest[0] == '.' || rest[0] == ' ') {
				return p, rest
			}
		}
	}
	return nil, ""
}

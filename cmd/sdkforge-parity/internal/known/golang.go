package known

import (
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"

	"github.com/sdkforge/sdkforge/schema"
)

var golang = []Rule{
	{ID: "undefined-types", Match: narrowsUnion},
	{ID: "go-generics", Match: func(d Difference) bool {
		switch goGenerics(d) {
		case "generics-only":
			return d.Key == "generate" && strings.Contains(d.Ours, `"generics-only" cannot be generated`)
		case "side-by-side":
			return d.Ours == "" && inGenericFolder(d.Key)
		default:
			return false
		}
	}},
	{ID: "go-helper-collisions", Match: func(d Difference) bool {
		restored := strings.NewReplacer("_Array", "Array", "_Map", "Map").Replace(d.Ours)
		return restored != d.Ours && restored == d.Pulumi
	}},
	{ID: "go-unexported-fields", Match: func(d Difference) bool {
		_, member, _ := strings.Cut(d.Key, "#")
		return d.Pulumi == "" && goInventedField.FindString(member) == member && member != "" ||
			d.Ours != d.Pulumi && goInventedField.ReplaceAllString(d.Ours, "_") == d.Pulumi
	}},
	{ID: "go-id-and-urn-outputs", Match: func(d Difference) bool {
		return strings.HasSuffix(d.Key, "#Id") && d.Pulumi == d.Ours+` pulumi:"id"` ||
			strings.HasSuffix(d.Key, "#Urn") && d.Pulumi == d.Ours+` pulumi:"urn"`
	}},
	{ID: "go-types-of-other-packages", Match: func(d Difference) bool {
		return d.Ours != d.Pulumi && goPointerToHelper.ReplaceAllString(d.Pulumi, "$1") == d.Ours
	}},
	{ID: "go-output-form-defaults", Match: func(d Difference) bool {
		dependency := strings.HasSuffix(d.Key, "#Invoke.dependsOn") && d.Pulumi == ""
		// Only a hollow step leaves out what is required.
		zero := strings.Contains(d.Key, " hollow#Invoke.args.") && d.Ours == "" && slices.Contains([]string{`""`, "0", "false"}, d.Pulumi)
		return strings.HasPrefix(d.Key, "invokeOutput ") && (dependency || zero)
	}},
	{ID: "go-plain-inputs", Match: func(d Difference) bool {
		return d.onlyPulumiFails("1 error occurred: * interface conversion: pulumi.ArchiveOutput is not pulumi.Archive")
	}},
	{ID: "go-assets-in-functions", Match: func(d Difference) bool {
		return d.onlyPulumiFails("1 error occurred: * marshaling arguments: cannot marshal Output value of type pulumi.AssetOrArchiveOutput")
	}},
	{ID: "go-config-keys", Match: func(d Difference) bool {
		step, getter, _ := strings.Cut(d.Key, "#output.Get")
		return strings.HasPrefix(step, "config ") && slices.ContainsFunc(d.Package.Config.Properties, func(p *schema.Property) bool {
			return cgstrings.Camel(p.Name) != p.Name && cgstrings.Unhyphenate(cgstrings.UppercaseFirst(p.Name)) == getter
		})
	}},
}

var goPointerToHelper = regexp.MustCompile(`\*(\S+\.\w+(Input|Output))\b`)

// goInventedField matches our name for a property that starts with an underscore or a digit.
var goInventedField = regexp.MustCompile(`\b(Underscore[A-Z0-9]|Value[0-9])\w*`)

func goGenerics(d Difference) string {
	var options struct {
		Generics string `json:"generics"`
	}
	// The other options are unknown to this struct, and the generator has reported any real problem.
	_ = d.Package.Language.Decode("go", &options)
	return options.Generics
}

func inGenericFolder(key string) bool {
	if importPath, ok := strings.CutPrefix(key, "import "); ok {
		return strings.Contains(importPath+"/", "/x/")
	}
	return strings.HasPrefix(key, "x.") || strings.HasPrefix(key, "x/")
}

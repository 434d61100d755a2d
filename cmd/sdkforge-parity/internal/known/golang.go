package known

import (
	"regexp"
	"strings"
)

var golang = []Rule{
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
}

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

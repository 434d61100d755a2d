package known

import "strings"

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
}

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

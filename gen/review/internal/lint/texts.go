package lint

import (
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/review/internal/pair"
	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
	"github.com/sdkforge/sdkforge/schema"
)

// saysDeprecated matches a text that calls its own subject deprecated, and not a value of it, another field or the future.
var saysDeprecated = pattern(`(^|\n\s*|[.!] +)[>~!*_ ]*(note:?[* ]*|warning:?[* ]*)?` +
	`([(\[][*_]*deprecated\b[^)\]]*[)\]]|deprecated[*_]*\s*([:.,!\-–—]|$|(in favou?r|since|use|please)\b)|` +
	`this (field|property|argument|attribute|parameter|option|setting|block|resource|data ?source|function) (is|has been) (now )?[*_]*deprecated)`)

func isDeprecatedInText(description string) bool {
	// A definition's description goes on with examples, which speak of other things.
	for _, heading := range []string{"\n## ", "{{% examples"} {
		description, _, _ = strings.Cut(description, heading)
	}
	return (strings.Contains(description, "eprecated") || strings.Contains(description, "EPRECATED")) && saysDeprecated(description)
}

func (l *linter) checkDeprecations(it *pair.Item) {
	switch {
	case it.Deprecation != "":
		return // Its users are warned already.
	case it.Enum != nil:
		for _, v := range it.Enum.Values {
			if v.Deprecation == "" && isDeprecatedInText(v.Description) {
				l.report(rules.DeprecatedInText, it, names.OfValue(v), v.Description, v.Pos, "")
			}
		}
	case it.Object == nil && isDeprecatedInText(it.Description):
		l.report(rules.DeprecatedInText, it, "", "", it.Pos, "")
	}
	lists := properties(it)
	for _, list := range lists {
		for _, p := range list {
			warns := func(list []*schema.Property) bool {
				other := reach.Named(list, p.Name)
				return other != nil && other.Deprecation != ""
			}
			if isDeprecatedInText(p.Description) && !slices.ContainsFunc(lists, warns) {
				l.report(rules.DeprecatedInText, it, p.Name, p.Description, p.Pos, "")
			}
		}
	}
}

// runsTerraformImport matches the command with its arguments, and not a mention of it.
var runsTerraformImport = pattern(`(?m)^[\s$%>` + "`" + `]*terraform import +\S`)

func (l *linter) checkImport(it *pair.Item) {
	if _, section, ok := strings.Cut(it.Description, "## Import"); ok && it.Resource != nil && strings.Contains(section, "terraform import") && runsTerraformImport(section) {
		l.report(rules.TerraformImport, it, "", "", it.Pos, "")
	}
}

// checkNames makes a hit of each definition, property or value that a language has renamed.
func (l *linter) checkNames(warnings schema.Diagnostics) {
	renames := map[schema.Pos][]string{}
	for _, d := range warnings {
		if d.Code == names.Renamed {
			renames[d.Pos] = append(renames[d.Pos], d.Message)
		}
	}
	if len(renames) == 0 {
		return
	}
	check := func(it *pair.Item, name, description string, pos schema.Pos) {
		if messages := renames[pos]; messages != nil {
			l.report(rules.NameTaken, it, name, description, pos, strings.Join(slices.Compact(messages), "; "))
		}
	}
	for _, it := range l.items {
		check(it, "", "", it.Pos)
		for _, p := range slices.Concat(properties(it)...) {
			check(it, p.Name, p.Description, p.Pos)
		}
		if it.Enum != nil {
			for _, v := range it.Enum.Values {
				check(it, names.OfValue(v), v.Description, v.Pos)
			}
		}
	}
}

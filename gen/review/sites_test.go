package review_test

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/sdkforge/sdkforge/gen/review"
	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
)

// errorLine finds the line in a message of any of the checkers. One from a run has none.
var errorLine = regexp.MustCompile(`^\S*\.(?:ts|py|go|java|cs)[:(](\d+)`)

// unseen are the trials with a rejected line that the impact does not name, each with the reason. docs/impact.md has the same limits.
var unseen = map[string]string{
	"fn_add_optional_arg_new_2":           "the function is called through reflection",
	"component_to_custom_new_5":           "the field is the runtime's",
	"enum_value_added_new_6":              "the line is a switch, and the one that names the enum is reported",
	"new_resource_collides_with_fn_new_2": "the line only follows from an earlier one",
	"other_package_moved_new_0":           "the line imports another package",
	"other_package_upgraded_new_0":        "the line imports another package",
}

// checkSites holds the lines that the impact of a case's upgrade names in a program to those that its checker rejected.
func checkSites(t *testing.T, c *reviewCase, tr *trial) {
	t.Helper()
	if c.options.MinPulumi != c.oldOptions.MinPulumi {
		return // That is the author's setting, which no schema tells a user of.
	}
	report, err := review.Touching(c.before, c.after, c.options, review.Target{Sources: []review.Source{tr.source}})
	if err != nil {
		t.Fatalf("%s: %v", tr.name, err)
	}
	isCertain, rejected, movesImport := map[int]bool{}, map[int]bool{}, false
	for _, change := range report.Changes {
		for _, site := range change.Sites {
			isCertain[site.Line] = isCertain[site.Line] || site.Certain
		}
		movesImport = movesImport || change.Rule == rules.ImportChanged.Name || change.Rule == rules.PackageRenamed.Name
	}
	for _, message := range tr.errors {
		if m := errorLine.FindStringSubmatch(message); m != nil {
			line, _ := strconv.Atoi(m[1])
			rejected[line] = true
		}
	}
	// Only the real runtime refuses a .NET program that is to be run.
	failsInARun := len(rejected) == 0 && (len(tr.errors) > 0 || tr.run && tr.language == "dotnet" && worst(c.report, tr.language) == review.Breaks)
	missed := slices.DeleteFunc(slices.Sorted(maps.Keys(rejected)), func(line int) bool {
		_, isNamed := isCertain[line]
		return isNamed || movesImport // All that an import gave is rejected with it.
	})
	if isMissed := len(missed) > 0 || failsInARun && len(isCertain) == 0; isMissed != (unseen[tr.name] != "") {
		t.Errorf("%s: the impact has the lines %v, and is known to miss one: %q\n%s%q", tr.name, slices.Sorted(maps.Keys(isCertain)), unseen[tr.name], tr.text, tr.errors)
	}
	for line, certain := range isCertain {
		// Java's checker does not get the imports of packages that are gone.
		if (certain || c.isExact) && !rejected[line] && !failsInARun && (tr.language != "java" || line > 1) {
			t.Errorf("%s: line %d is named (certain: %v), and the checker takes it\n%s%q", tr.name, line, certain, tr.text, tr.errors)
		}
	}
}

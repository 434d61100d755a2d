//go:build slow

package java_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/gen/internal/lang/java"
)

var (
	// helperClass matches the classes that are public only because the SDK's packages share them.
	helperClass = regexp.MustCompile(`^internal_*\.(Settings|Values|Unions|Results|Secrets|NestedSecrets|ProviderInputs|Lookups|Registration)$`)
	// standardPackage matches what a symbol's type leaves out.
	standardPackage = regexp.MustCompile(`\b(java\.lang|java\.util(\.concurrent)?|com\.pulumi\.(core|asset|resources)|com\.google\.gson)\.`)
	// uniformMembers are those that every class of a kind has.
	uniformMembers = []string{"Empty", "builder", "build", "values", "valueOf", "getValue", "toString"}
)

// exportsOf spells what javac made as symbols do. It also checks the type of each symbol that has one.
func exportsOf(t *testing.T, c sdktest.Case, result sdktest.JavaResult) sdktest.Exports {
	t.Helper()
	symbols := c.Symbols(t, "java")
	root, utilities := symbols[0].Name, symbols[1].Name
	exports, types := sdktest.Exports{}, map[string][]string{}
	for class, members := range result.Classes {
		class, isOwn := strings.CutPrefix(class, root+".")
		if exports[root] = true; !isOwn || helperClass.MatchString(class) {
			continue
		}
		exports[class] = true
		for member, results := range members {
			name := class + "." + member
			exports[name] = class != utilities && !slices.Contains(uniformMembers, member)
			for _, typ := range results {
				types[name] = append(types[name], standardPackage.ReplaceAllString(strings.ReplaceAll(typ, root+".", ""), ""))
			}
		}
	}
	for _, s := range symbols {
		switch isSet := s.Role == api.Input || s.Role == api.State; {
		case isSet && s.Position > 0:
			// A class file has no names for parameters.
			exports[s.Name] = exports[s.Name[:strings.LastIndexByte(s.Name, '.')]]
		case s.Type == "" || s.Slot == "enum":
		case !slices.Contains(types[s.Name], s.Type) && (!isSet || !slices.Contains(types[s.Name], "Optional<"+s.Type+">")):
			t.Errorf("%s: the symbol %s has the type %s, and javac has %q", c.Name, s.Name, s.Type, types[s.Name])
		}
	}
	return exports
}

func TestTheReviewReportsWhatAnOptionLoses(t *testing.T) {
	t.Parallel()
	sdktest.CheckOptions(t, "java", java.OptionsType, func(t *testing.T, cases []sdktest.Case) (exports []sdktest.Exports) {
		var jobs []sdktest.JavaJob
		for _, c := range cases {
			jobs = append(jobs, newJob(t, c))
		}
		for i, result := range sdktest.RunJava(t, jobs) {
			wantNoErrors(t, cases[i].Name, result)
			exports = append(exports, exportsOf(t, cases[i], result))
		}
		return exports
	})
}

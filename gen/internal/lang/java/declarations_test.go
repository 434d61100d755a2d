//go:build slow

package java_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/gen/internal/lang/java"
)

var (
	// helperClass matches the classes that are public only because the SDK's packages share them.
	helperClass = regexp.MustCompile(`^internal_*\.(Settings|Values|Unions|Results|Secrets|NestedSecrets|ProviderInputs|Lookups|Registration)\b`)
	// standardPackage matches what a declaration's type leaves out.
	standardPackage = regexp.MustCompile(`\b(java\.lang|java\.util(\.concurrent)?|com\.pulumi\.(core|asset|resources|deployment)|com\.google\.gson)\.`)
)

// exportsOf gives the names in what javac made from the SDK's root package.
func exportsOf(t *testing.T, c sdktest.Case, result sdktest.JavaResult) (exports []sdktest.Export) {
	t.Helper()
	declarations := c.Declarations(t, "java")
	root, utilities := declarations[0].Name, declarations[1].Path()
	shorten := func(typ string) string {
		return standardPackage.ReplaceAllString(strings.ReplaceAll(typ, root+".", ""), "")
	}
	for _, e := range result.Exports {
		name, isOwn := strings.CutPrefix(e.Name, root+".")
		// The class of run-time helpers is declared as a whole.
		if !isOwn || helperClass.MatchString(name) || strings.HasPrefix(name, utilities+".") {
			continue
		}
		if name == utilities {
			exports = append(exports, sdktest.Export{Kind: api.Package, Name: root})
		}
		e.Name, e.Type = name, shorten(e.Type)
		for i := range e.Parameters {
			e.Parameters[i].Type = shorten(e.Parameters[i].Type)
		}
		exports = append(exports, e)
	}
	return exports
}

func viewExports(t *testing.T, cases []sdktest.Case) (exports [][]sdktest.Export) {
	t.Helper()
	var jobs []sdktest.JavaJob
	for _, c := range cases {
		jobs = append(jobs, newJob(t, c))
	}
	for i, result := range sdktest.RunJava(t, jobs) {
		wantNoErrors(t, cases[i].Name, result)
		exports = append(exports, exportsOf(t, cases[i], result))
	}
	return exports
}

func TestTheReviewReportsWhatAnOptionLoses(t *testing.T) {
	t.Parallel()
	sdktest.CheckOptions(t, "java", java.OptionsType, viewExports)
}

func TestTheReviewReportsWhatRandomEditsLose(t *testing.T) {
	t.Parallel()
	sdktest.CheckEdits(t, "java", viewExports)
}

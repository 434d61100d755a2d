package gen_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/gen/internal/lang"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// TestCaseDiagnostics checks what each case has to report. The back ends compile and run the cases.
func TestCaseDiagnostics(t *testing.T) {
	for _, c := range sdktest.AllCases(t, "cases") {
		t.Run(c.Name, func(t *testing.T) {
			chosen := c.Options.Languages
			if chosen == nil {
				chosen = lang.Names(lang.All)
			}
			var warnings string
			for _, language := range chosen {
				refusal := "error.txt"
				if !c.Has(refusal) {
					refusal = "error-" + language + ".txt"
				}
				switch sdks, err := c.Plan(language); {
				case (err != nil) != c.Has(refusal):
					t.Errorf("%s: got error %v; %s exists: %v", language, err, refusal, c.Has(refusal))
				case err != nil:
					wantLines(t, c, refusal, err.Error())
				default:
					warnings += sdks.Warnings().Error() + "\n"
				}
			}
			if c.Has("warnings.txt") {
				wantLines(t, c, "warnings.txt", warnings)
			}
		})
	}
}

// wantLines checks that each line of a case's file is somewhere in got.
func wantLines(t *testing.T, c sdktest.Case, file, got string) {
	t.Helper()
	for line := range strings.Lines(testkit.ReadFile(t, filepath.Join(c.Dir, file))) {
		if line = strings.TrimSpace(line); !strings.Contains(got, line) {
			t.Errorf("%s wants %q, and got:\n%s", file, line, got)
		}
	}
}

package sdktest

import (
	"maps"
	"testing"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/review"
)

// Snapshot returns the files of one side's snapshot in one language, or nil if that SDK cannot be generated.
func Snapshot(side gen.Side, language string) map[string]string {
	if side.Package == nil {
		return nil
	}
	side.Options.Languages = []string{language}
	sdks, err := gen.Generate(side.Package, side.Options)
	if err != nil {
		return nil
	}
	files := map[string]string{}
	for path, contents := range sdks.Snapshot().Files() {
		files[path] = string(contents)
	}
	return files
}

// CheckSnapshotChanges fails if the review of two sides has a finding for a language's programs, and
// that language's snapshot stays the same. It returns the rules of such findings.
func CheckSnapshotChanges(t *testing.T, name string, before, after gen.Side, language string) (rules []string) {
	t.Helper()
	before.Options.Languages, after.Options.Languages = []string{language}, []string{language}
	report, err := review.CompareSides(before, after)
	if err != nil {
		return nil // The language refuses the new side, and so does its snapshot.
	}
	for _, c := range report.Changes {
		if c.Impact.Of(language) != review.None {
			rules = append(rules, c.Rule)
		}
	}
	if len(rules) > 0 && maps.Equal(Snapshot(before, language), Snapshot(after, language)) {
		t.Errorf("%s: the snapshot of %s is the same, though the review has %v", name, language, rules)
	}
	return rules
}

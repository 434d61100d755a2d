package review_test

import (
	"testing"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
)

// Between them the cases have every rule.
func TestASnapshotChangesWithEachCase(t *testing.T) {
	for _, c := range loadCases(t) {
		for _, language := range gen.Languages() {
			before, after := gen.Side{Package: c.before, Options: c.oldOptions}, gen.Side{Package: c.after, Options: c.options}
			sdktest.CheckSnapshotChanges(t, c.name, before, after, language.Name)
		}
	}
}

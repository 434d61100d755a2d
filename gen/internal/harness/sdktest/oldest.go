package sdktest

import (
	"errors"
	"regexp"
	"testing"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/schema"
)

// ForOldest returns the case with its SDKs made for the oldest Pulumi.
func (c Case) ForOldest() Case {
	c.Options.MinPulumi = gen.OldestPulumi
	return c
}

// OldestCases returns a language's [Cases] for the oldest Pulumi, without those that need a newer one.
func OldestCases(t testing.TB, language string) []Case {
	t.Helper()
	var cases []Case
	for _, c := range Cases(t, language) {
		_, err := c.ForOldest().Plan(language)
		problems, _ := errors.AsType[schema.Diagnostics](err)
		if !problems.Has(gen.NeedsNewerPulumi) {
			cases = append(cases, c.ForOldest())
		}
	}
	return cases
}

// checksExists matches a line of a test's program that awaits the result of exists, in Node.js, Python or Go.
var checksExists = regexp.MustCompile(`(?m)^.*(valueOf|engine\.value|e\.resolves)\([\w.]+(\.exists|Exists_?)\(.*$`)

// Program returns the text of one of the case's programs, without the lines that its SDK is too old for.
func (c Case) Program(text string) string {
	if c.Options.MinPulumi == "" {
		return text
	}
	return checksExists.ReplaceAllString(text, "")
}

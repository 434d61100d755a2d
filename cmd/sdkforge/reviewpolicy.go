package main

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/cmd/internal/project"
	"github.com/sdkforge/sdkforge/gen/review"
	"github.com/sdkforge/sdkforge/schema/diagnose"
)

var (
	reviewGates  = []string{string(review.Breaks), string(review.MayBreak), string(review.Never)}
	reviewBumps  = []string{"major", "minor", "patch"}
	reviewLevels = []string{string(review.Breaks), string(review.MayBreak), string(review.None)}
)

// keys returns the project file's review block, which is empty without a project file.
func (r *reviewer) keys() project.Review {
	if r.project == nil {
		return project.Review{}
	}
	return r.project.Review
}

// policy returns the project file's, with what the flags override.
func (r *reviewer) policy() (review.Policy, error) {
	keys := r.keys()
	p := review.Policy{
		FailOn: review.Level(r.failOn.value), Bump: cmp.Or(r.bump.value, keys.Bump),
		Levels: map[string]review.Level{}, Ignore: keys.Ignore, AllowDeprecatedRemoval: keys.AllowDeprecatedRemoval,
	}
	var errs []error
	check := func(value, what string, choices []string, hint string, path ...string) {
		if !slices.Contains(choices, value) {
			hint = cmp.Or(diagnose.Suggest(value, choices), hint, "choose from "+strings.Join(choices, ", "))
			errs = append(errs, r.project.Errorf(append([]string{"review"}, path...), "%q is not a %s\n%s", value, what, hint))
		}
	}
	if keys.FailOn != "" {
		check(keys.FailOn, "level to fail on", reviewGates, "", "fail-on")
		if !r.cmd.Flag("fail-on").Changed {
			p.FailOn = review.Level(keys.FailOn)
		}
	}
	if keys.Bump != "" {
		check(keys.Bump, "release", reviewBumps, "", "bump")
	}
	for _, rule := range slices.Sorted(maps.Keys(keys.Levels)) {
		check(rule, "rule", review.Rules(), "a report names each finding's rule, and docs/review-rules.md lists them all", "levels", rule)
		check(keys.Levels[rule], "level", reviewLevels, "", "levels", rule)
		p.Levels[rule] = review.Level(keys.Levels[rule])
	}
	return p, errors.Join(errs...)
}

// warnOfPatterns gives no error: a pattern that matches nothing only makes the gate stricter,
// and the day that an ignored module is gone must not fail every later review.
func (r *reviewer) warnOfPatterns(report *review.Report, policy review.Policy) {
	for _, pattern := range policy.Ignore {
		if err := report.CheckPattern(pattern); err != nil {
			r.console.summarize("%s", r.project.Warning([]string{"review", "ignore", pattern}, "%v", err))
		}
	}
}

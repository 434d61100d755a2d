package main

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/project"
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
	if r.File == nil {
		return project.Review{}
	}
	return r.File.Review
}

// policy returns the project file's, with what the flags override.
func (r *reviewer) policy() (review.Policy, error) {
	keys := r.keys()
	p := review.Policy{
		FailOn: review.Level(r.failOn.value), Bump: cmp.Or(r.bump.value, keys.Bump),
		Ignore: keys.Ignore, AllowDeprecatedRemoval: keys.AllowDeprecatedRemoval,
	}
	var errs []error
	if keys.FailOn != "" {
		errs = append(errs, r.checkKey(keys.FailOn, "level to fail on", reviewGates, "", "review", "fail-on"))
		if !r.cmd.Flag("fail-on").Changed {
			p.FailOn = review.Level(keys.FailOn)
		}
	}
	if keys.Bump != "" {
		errs = append(errs, r.checkKey(keys.Bump, "release", reviewBumps, "", "review", "bump"))
	}
	own, ownErr := r.levels("review", keys.Levels, review.Rules())
	levels, lintErr := r.lintLevels()
	p.Levels = levels
	maps.Copy(p.Levels, own)
	return p, errors.Join(append(errs, ownErr, lintErr)...)
}

func (r *reviewer) lintLevels() (map[string]review.Level, error) {
	if r.File == nil {
		return map[string]review.Level{}, nil
	}
	return r.levels("lint", r.File.Lint.Levels, review.LintRules())
}

// levels checks the key "levels" of a command's block.
func (r *reviewer) levels(command string, given map[string]string, rules []string) (map[string]review.Level, error) {
	levels := map[string]review.Level{}
	var errs []error
	for _, rule := range slices.Sorted(maps.Keys(given)) {
		errs = append(errs,
			r.checkKey(rule, "rule", rules, "a report names each finding's rule, and docs/"+command+"-rules.md lists them all", command, "levels", rule),
			r.checkKey(given[rule], "level", reviewLevels, "", command, "levels", rule))
		levels[rule] = review.Level(given[rule])
	}
	return levels, errors.Join(errs...)
}

// checkKey returns an error at a key of the project file if its value is not among the choices.
func (r *reviewer) checkKey(value, what string, choices []string, hint string, path ...string) error {
	if slices.Contains(choices, value) {
		return nil
	}
	hint = cmp.Or(diagnose.Suggest(value, choices), hint, "choose from "+strings.Join(choices, ", "))
	return r.File.Errorf(path, "%q is not a %s\n%s", value, what, hint)
}

// warnOfPatterns gives no error: a pattern that matches nothing only makes the gate stricter,
// and the day that an ignored module is gone must not fail every later review.
func (r *reviewer) warnOfPatterns(report *review.Report, policy review.Policy) {
	for _, pattern := range policy.Ignore {
		if err := report.CheckPattern(pattern); err != nil {
			r.console.summarize("%s", r.File.Warning([]string{"review", "ignore", pattern}, "%v", err))
		}
	}
}

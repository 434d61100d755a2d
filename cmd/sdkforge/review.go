package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sdkforge/sdkforge/gen/review"
	"github.com/sdkforge/sdkforge/schema/diagnose"
)

var reviewFormats = []string{
	string(review.Text), string(review.Markdown), string(review.JSON), string(review.GitHub), string(review.HTML), string(review.Changelog),
}

// A reviewer is one run of the review command, or of lint, which has neither failOn nor bump.
type reviewer struct {
	settings
	console *console

	format, failOn, bump *choice
	acceptFile, reason   string
	updateAccept         bool
	copies               copies
}

func reviewCommand(console *console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "review [OLD [NEW]]",
		Short: "Say what a change to the schema breaks, per language and for deployed resources",
		Long: `Say what a change to the schema breaks, per language and for deployed resources.

NEW defaults to the project file's schema, and OLD to that schema where the branch left the base branch.
"REV:" alone, as OLD, is NEW as it was in that revision. A revision is built with its own project file,
patches, overlays, keep file and referenced schemas.

It exits with 1 if a change fails the gate: it is not accepted, and it reaches the level
of --fail-on or needs a larger release than --bump. The project file can hold a team's policy.`,
		Example: `  sdkforge review
  sdkforge review main...:schema.json schema.json
  sdkforge review --fix
  sdkforge review --update-accept --reason 'The API dropped it.'
  sdkforge review v3.0.0: --bump major --format changelog
  sdkforge review --also json=review.json --also html=review.html
  sdkforge review old.json new.json --only 'compute.*' --format html > review.html`,
	}
	r := &reviewer{console: console}
	schemaArgs(cmd, 2)
	r.addFlags(cmd)
	addOutFlag(cmd, "sdk", "the `folder` whose SDKs show which languages there are")
	cmd.Flags().BoolVar(&r.writesKeep, "fix", false, "add to the keep file whatever avoids a break without a change to the provider")
	r.format = addChoiceFlag(cmd, "format", "the report's `format`", reviewFormats)
	cmd.Flags().Var(&r.copies, "also", "also write the report to a file, given as `FORMAT=FILE`; repeatable")
	r.failOn = addChoiceFlag(cmd, "fail-on", "the `level` that fails the review", reviewGates)
	r.bump = addChoiceFlag(cmd, "bump", "fail if the changes need more than this planned `release`", reviewBumps)
	r.bump.value, cmd.Flag("bump").DefValue = "", ""
	r.addAcceptFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return r.run(cmd.Context(), args) }
	return cmd
}

func (r *reviewer) run(ctx context.Context, args []string) error {
	policy, err := r.policy()
	if err != nil {
		return err
	}
	list, err := r.readAcceptList()
	if err != nil {
		return err
	}
	return r.withSides(ctx, r.console, args, true, func(before, after *side) error {
		report, err := compare(before, after)
		if err == nil && r.writesKeep {
			report, err = r.fix(ctx, report)
		}
		if err != nil {
			return err
		}
		return r.judge(ctx, report, policy, list, before.arg, after.arg)
	})
}

func compare(before, after *side) (*review.Report, error) {
	switch {
	case before.isUnreadable():
		return review.Unreadable(before.arg, before.err, after.Side)
	case before.err != nil:
		return nil, before.err
	default:
		return review.CompareSides(before.Side, after.Side)
	}
}

// judge applies the policy and the accept list, prints the report, and ends as the gate says.
func (r *reviewer) judge(ctx context.Context, report *review.Report, policy review.Policy, list *acceptList, oldArg, newArg string) error {
	if err := report.Apply(policy); err != nil {
		return err
	}
	r.warnOfPatterns(report, policy)
	if r.updateAccept {
		if err := r.update(ctx, list, report); err != nil {
			return err
		}
	}
	report.Accept(list.markMerged(ctx, oldArg))

	if err := r.print(ctx, report, newArg); err != nil {
		return err
	}
	for _, entry := range report.Unmatched {
		r.console.summarize("%s:%d:1: warning: %s matches no change", list.name, entry.Line, entry.ID)
	}
	n := len(slices.DeleteFunc(slices.Concat(report.Changes, report.Lint), func(c review.Change) bool { return !c.Fails }))
	if n == 0 {
		return nil
	}
	if gate := fmt.Sprint("--fail-on ", policy.FailOn); r.failOn != nil {
		if policy.Bump != "" {
			gate += ", --bump " + policy.Bump
		}
		r.console.summarize("the review fails on %s (%s)", diagnose.Count(n, "change"), gate)
	} else {
		r.console.summarize(`to fail only on new findings, run "sdkforge lint --update-accept --reason TEXT"`)
	}
	return errFinding
}

// A choice is a flag that takes one of a list of values.
type choice struct {
	value   string
	choices []string
}

// addChoiceFlag adds a flag whose default is the first choice.
func addChoiceFlag(cmd *cobra.Command, name, usage string, choices []string) *choice {
	c := &choice{choices[0], choices}
	cmd.Flags().Var(c, name, usage+": "+strings.Join(choices, ", "))
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)))
	return c
}

func (c *choice) String() string { return c.value }
func (c *choice) Type() string   { return "string" }

func (c *choice) Set(value string) error {
	if !slices.Contains(c.choices, value) {
		return errors.New("choose from " + strings.Join(c.choices, ", "))
	}
	c.value = value
	return nil
}

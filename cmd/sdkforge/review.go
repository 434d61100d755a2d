package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sdkforge/sdkforge/cmd/internal/revision"
	"github.com/sdkforge/sdkforge/gen/review"
)

const failNever = "never"

var (
	reviewFormats = []string{string(review.Text), string(review.Markdown), string(review.JSON), string(review.GitHub), string(review.HTML)}
	reviewGates   = []string{string(review.Breaks), string(review.MayBreak), failNever}
)

func reviewCommand(console *console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "review OLD NEW",
		Short: "Say what a change to the schema breaks, per language and for deployed resources",
		Long: `Say what a change to the schema breaks, per language and for deployed resources.

It exits with 1 if a change that is not accepted reaches the level of --fail-on.
An accept list has one change on each line: its id from the report, and a reason.`,
		Example: `  sdkforge review main:schema.json schema.json
  sdkforge review v3.0.0:schema.json schema.json --accept accepted.txt --format markdown
  sdkforge review old.json new.json --only 'compute.*' --format html > review.html`,
	}
	var s settings
	schemaArgs(cmd, 2)
	s.addFlags(cmd)
	format := addChoiceFlag(cmd, "format", "the report's `format`", reviewFormats)
	failOn := addChoiceFlag(cmd, "fail-on", "the `level` that fails the review", reviewGates)
	acceptFile := cmd.Flags().String("accept", "", "a `file` with the ids of accepted changes, and the reasons")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		var accepted []review.Acceptance
		if cmd.Flag("accept").Changed {
			var err error
			if accepted, err = readAccepted(*acceptFile); err != nil {
				return err
			}
		}
		before, after, err := s.loadPair(cmd.Context(), console, args[0], args[1])
		if err != nil {
			return err
		}
		report, err := review.Compare(before, after, s.Options)
		if err != nil {
			return err
		}
		report.Accept(accepted)
		opts := review.WriteOptions{Format: review.Format(format.value), Color: wantsColor(os.Stdout)}
		if opts.Format == review.GitHub {
			opts.Path = revision.PathFromRoot(cmd.Context(), args[1])
		}
		if err := report.Write(cmd.Context(), os.Stdout, opts); err != nil {
			return err
		}
		for _, entry := range report.Unmatched {
			console.summarize("%s:%d:1: warning: %s matches no change", *acceptFile, entry.Line, entry.ID)
		}
		if n := len(report.Failing(review.Level(failOn.value))); n > 0 && failOn.value != failNever {
			console.summarize("the review fails on %s (--fail-on %s)", count(n, "change"), failOn.value)
			return errFinding
		}
		return nil
	}
	return cmd
}

func readAccepted(name string) ([]review.Acceptance, error) {
	if name == "" {
		return nil, errors.New("--accept is empty")
	}
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, fmt.Errorf("reading the accept list: %w", err)
	}
	return review.ParseAccepted(name, data)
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

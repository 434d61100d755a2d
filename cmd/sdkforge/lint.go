package main

import (
	"github.com/spf13/cobra"

	"github.com/sdkforge/sdkforge/gen/review"
)

func lintCommand(console *console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "lint [SCHEMA]",
		Short: "Report what is probably wrong in a valid schema",
		Long: `Report what is probably wrong in a valid schema, such as a password that is not secret.

It exits with 1 if a finding is not accepted, unless "levels" under "lint" in the project file lowers its rule.
It shares the review's accept list.`,
		Example: `  sdkforge lint schema.json
  sdkforge lint --update-accept --reason 'From before we linted.'`,
	}
	r := &reviewer{console: console}
	optionalSchemaArg(cmd)
	r.addFlags(cmd)
	r.format = addChoiceFlag(cmd, "format", "the report's `format`", []string{string(review.Text), string(review.Markdown), string(review.JSON), string(review.GitHub)})
	r.addAcceptFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		levels, err := r.lintLevels()
		if err != nil {
			return err
		}
		list, err := r.readAcceptList()
		if err != nil {
			return err
		}
		pkg, err := r.load(cmd.Context(), console, r.schemaArg(args))
		if err != nil {
			return err
		}
		beforePlanning()
		report, err := review.Lint(pkg, r.Options)
		if err != nil {
			return err
		}
		return r.judge(cmd.Context(), report, review.Policy{Levels: levels}, list, "", r.schemaArg(args))
	}
	return cmd
}

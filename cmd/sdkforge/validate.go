package main

import (
	"github.com/spf13/cobra"

	"github.com/sdkforge/sdkforge/schema/diagnose"
)

func validateCommand(console *console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "validate [SCHEMA]",
		Short: "Report every problem in a schema",
		Long: `Report every problem in a schema, and write nothing.

Once the schema itself is sound, this also reports what each language has to rename or refuse.`,
		Example: `  sdkforge validate schema.json
  pulumi package get-schema ./bin/provider | sdkforge validate -`,
	}
	var s settings
	optionalSchemaArg(cmd)
	s.addFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		pkg, sdks, err := s.plan(cmd.Context(), console, s.schemaArg(args))
		if err != nil {
			return err
		}
		console.summarize("%s is valid: %s, %s, %s, %s", pkg.Pos.File(),
			diagnose.Count(len(pkg.Resources), "resource"), diagnose.Count(len(pkg.Functions), "function"),
			diagnose.Count(len(pkg.Objects)+len(pkg.Enums), "type"), diagnose.Count(len(pkg.Warnings)+len(sdks.Warnings()), "warning"))
		return nil
	}
	return cmd
}

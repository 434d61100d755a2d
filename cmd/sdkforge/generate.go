package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/sdkforge/sdkforge/cmd/internal/migrate"
	"github.com/sdkforge/sdkforge/schema/diagnose"
)

func generateCommand(console *console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "generate [SCHEMA]",
		Short: "Write the SDKs",
		Long: `Write each SDK into a folder that is named for its language.

Unchanged files are not touched, stale ones are removed and hand-written ones stay.
If the schema has an error, nothing is written. If the project file names a snapshot, that is written too.`,
		Example: `  sdkforge generate schema.json
  sdkforge generate schema.json --version 1.4.0 --language nodejs,python -o build/sdk
  sdkforge generate azure-native.json --only 'compute.VirtualMachine*' --local`,
	}
	var s settings
	optionalSchemaArg(cmd)
	s.addFileFlags(cmd)
	out := addOutFlag(cmd, "sdk", "the `folder` to write into")
	addNoSnapshotFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		pkg, sdks, err := s.plan(cmd.Context(), console, s.schemaArg(args))
		if err != nil {
			return err
		}
		lost, err := migrate.LostExports(cmd.Context(), sdks, s.Options, *out)
		if err != nil {
			return err
		}
		console.report(lost)
		summary, err := console.write(cmd.Context(), sdks, &s.Project)
		if err != nil {
			return err
		}
		console.summarize("%s %s in %s: %s written, %d unchanged, %d removed",
			pkg.Name, cmp.Or(sdks.Version(), "with no version"), *out, diagnose.Count(summary.Written, "file"), summary.Unchanged, summary.Removed)
		return nil
	}
	return cmd
}

package main

import (
	"cmp"
	"errors"
	"os"

	"github.com/spf13/cobra"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/parity"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/reference"
)

func compareCommand(status *int) *cobra.Command {
	var opts parity.Options
	var sdk, leftOutFile string
	var verbose bool
	cmd := &cobra.Command{
		Use:   "sdkforge-parity SCHEMA...",
		Short: "Compare sdkforge's SDKs with those of Pulumi's generator",
		Long: `Generates each schema's SDKs with sdkforge and with Pulumi ` + reference.Version + `, and reports where they
differ: in their API, and in what they send to the engine.
A SCHEMA is a file, a folder of them, - or REV:PATH.

The exit status is 0 if they are the same, 1 if they differ, and 2 if something could not be compared.`,
		Example: `  sdkforge-parity schema.json
  sdkforge-parity --api-only --language python --refs refs schemas/`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New("name a schema, or see --help")
			}
			return nil
		},
	}
	addGeneratorFlags(cmd, &opts)
	flags := cmd.Flags()
	flags.BoolVar(&opts.APIOnly, "api-only", false, "compare the API, and not behaviour")
	flags.StringVar(&sdk, "sdk", "", "compare the SDKs in `DIR` instead of freshly generated ones")
	flags.StringVar(&leftOutFile, "left-out", "", "a `FILE` that lists the cases that cannot be compared")
	flags.BoolVarP(&verbose, "verbose", "v", false, "show every difference, deliberate ones too, and the extra names")
	flags.StringVar(&opts.Runtimes, "runtimes", "", "the `DIR` with node_modules and venv (default $SDKFORGE_RUNTIMES)")
	flags.IntVarP(&opts.Jobs, "jobs", "j", 0, "run `N` comparisons at once (default one for each core)")
	flags.DurationVar(&opts.Timeout, "timeout", 0, "give each of Pulumi's generators this `TIME` (default 2m, and 30s for each MB of schema)")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		opts.Runtimes = cmp.Or(opts.Runtimes, os.Getenv("SDKFORGE_RUNTIMES"))
		if err := checkGeneratorFlags(cmd, &opts); err != nil {
			return err
		}
		if opts.Timeout < 0 {
			return errors.New("--timeout cannot be negative")
		}
		cases, err := readSchemas(cmd, args)
		if err != nil {
			return err
		}
		for _, name := range []string{"sdk", "overlays"} {
			if cmd.Flag(name).Value.String() != "" && len(cases) > 1 {
				return errors.New("--" + name + " takes one schema")
			}
		}
		list, err := readLeftOut(leftOutFile)
		if err != nil {
			return err
		}
		cases[0].SDK = sdk
		report := newReport(cmd.OutOrStdout(), cmd.ErrOrStderr(), verbose, list)
		if err := parity.Run(cmd.Context(), cases, opts, report.add); err != nil {
			return err
		}
		*status = report.status
		return report.summarize()
	}
	return cmd
}

package main

import (
	"cmp"
	"errors"
	"os"

	"github.com/spf13/cobra"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/parity"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/reference"
	"github.com/sdkforge/sdkforge/gen/project"
)

func compareCommand(status *int) *cobra.Command {
	var opts parity.Options
	var sdk, leftOutFile, config string
	var verbose bool
	cmd := &cobra.Command{
		Use:   "sdkforge-parity [SCHEMA...]",
		Short: "Compare sdkforge's SDKs with those of Pulumi's generator, or with those that a provider ships",
		Long: `Generates each schema's SDKs with sdkforge and with Pulumi ` + reference.Version + `, and reports where they
differ: in their API, and in what they send to the engine. With --against, it instead lists
the names that users of a provider's present SDKs would lose.

A SCHEMA is a file, a folder of them, -, REV:PATH, a provider's binary or plugin:NAME@VERSION.
Without one, ` + project.Name + ` gives the schema and the settings.

The exit status is 0 if they are the same, 1 if they differ, and 2 if something could not be compared.`,
		Example: `  sdkforge-parity schema.json
  sdkforge-parity --against sdk
  sdkforge-parity --api-only --language python --refs refs schemas/`,
		Args: cobra.ArbitraryArgs,
	}
	addGeneratorFlags(cmd, &opts)
	flags := cmd.Flags()
	flags.StringVar(&config, "config", "", "the project `FILE` (default "+project.Name+", if no schema is named or with --against)")
	flags.BoolVar(&opts.APIOnly, "api-only", false, "compare the API, and neither behaviour nor serialization")
	flags.StringVar(&sdk, "sdk", "", "compare the SDKs in `DIR` instead of freshly generated ones")
	flags.StringVar(&opts.Against, "against", "", "list the names that users would lose, compared with the SDKs that are shipped in `DIR`")
	flags.StringVar(&leftOutFile, "left-out", "", "a `FILE` that lists the cases that cannot be compared")
	flags.BoolVarP(&verbose, "verbose", "v", false, "show every difference, deliberate ones too, and the extra names")
	flags.StringVar(&opts.Runtimes, "runtimes", "", "the `DIR` with node_modules and venv (default $SDKFORGE_RUNTIMES)")
	flags.IntVarP(&opts.Jobs, "jobs", "j", 0, "run `N` comparisons at once (default one for each core)")
	flags.DurationVar(&opts.Timeout, "timeout", 0, "give each of Pulumi's generators this `TIME` (default 2m, and 30s for each MB of schema)")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		opts.Runtimes = cmp.Or(opts.Runtimes, os.Getenv("SDKFORGE_RUNTIMES"))
		for _, name := range []string{"against", "config", "sdk"} {
			// That is nearly always an unset variable in a pipeline, and another comparison would pass in its place.
			if flag := cmd.Flag(name); flag.Changed && flag.Value.String() == "" {
				return errors.New("--" + name + " is empty")
			}
		}
		args, err := useProject(cmd, config, args, &opts)
		if err != nil {
			return err
		}
		if err := checkGeneratorFlags(&opts); err != nil {
			return err
		}
		if opts.Timeout < 0 {
			return errors.New("--timeout cannot be negative")
		}
		cases, err := readSchemas(cmd, args)
		if err != nil {
			return err
		}
		for _, name := range []string{"sdk", "overlays", "against"} {
			if cmd.Flag(name).Value.String() != "" && len(cases) > 1 {
				return errors.New("--" + name + " takes one schema")
			}
		}
		if opts.Against != "" && leftOutFile != "" {
			return errors.New("--left-out is for comparisons with Pulumi's generator, not for --against")
		}
		list, err := readLeftOut(leftOutFile)
		if err != nil {
			return err
		}
		cases[0].SDK = sdk
		report := newReport(cmd.OutOrStdout(), cmd.ErrOrStderr(), verbose, list)
		report.against, report.apiOnly = opts.Against, opts.APIOnly
		if err := parity.Run(cmd.Context(), cases, opts, report.add); err != nil {
			return err
		}
		*status = report.status
		return report.summarize()
	}
	return cmd
}

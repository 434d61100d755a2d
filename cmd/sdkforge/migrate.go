package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/sdkforge/sdkforge/cmd/internal/migrate"
	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/project"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/schema/diagnose"
)

func migrateCommand(console *console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "migrate [SCHEMA]",
		Short: "Switch a provider's repository from Pulumi's generator",
		Long: `Say how the repository in the working folder switches from Pulumi's generator, and change nothing.

With --write, on a clean git tree, do it: write ` + project.Name + `, move hand-written code into overlays,
wire the pipeline and generate. A schema or a flag overrides what migrate would find out.
It exits with 1 if the new SDKs lack a name that the shipped ones export.`,
		Example: `  sdkforge migrate
  sdkforge migrate --write
  sdkforge migrate bin/pulumi-resource-shed --language nodejs,python --fetch-refs`,
	}
	optionalSchemaArg(cmd)
	var given project.File
	var opts migrate.Options
	flags := cmd.Flags()
	flags.BoolVar(&opts.Write, "write", false, "carry out the plan")
	flags.BoolVar(&opts.NoCompare, "no-compare", false, "do not compare the API with that of the shipped SDKs")
	flags.BoolVar(&opts.Workflow, "workflow", false, "add a GitHub workflow that checks the SDKs and reviews the schema on each pull request")
	flags.StringSliceVar(&given.Languages, "language", nil, "a `list` of the languages to switch (default those that are shipped)")
	flags.StringVarP(&given.Out, "out", "o", "", "the `folder` that holds the shipped SDKs")
	flags.StringVar(&given.Overlays, "overlays", "", "the `folder` to move hand-written files to (default overlays)")
	flags.StringVar(&given.Refs, "refs", "", "a `folder` with other packages' schemas, as NAME-VERSION.json (default refs)")
	flags.BoolVar(&opts.FetchesRefs, "fetch-refs", false, "get the schemas that --refs lacks, with the pulumi command")
	flags.StringVar(&given.SDKVersion, "version", "", "the semantic `version` that the SDKs are committed with, or none")
	flags.StringVar(&given.MinPulumi, "min-pulumi", "", "the oldest `version` of Pulumi that the SDKs must run on (default that of the shipped SDKs)")
	cobra.CheckErr(errors.Join(cmd.MarkFlagDirname("out"), cmd.MarkFlagDirname("overlays"), cmd.MarkFlagDirname("refs")))

	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if err := refuseEmptyFlags(cmd); err != nil {
			return err
		}
		given.Schema = cmp.Or(args...)
		if opts.Project, err = knownKeys(given); err != nil {
			return err
		}
		var fetcher schema.Fetcher
		if opts.FetchesRefs {
			fetcher = newFetcher(cmd)
		}
		opts.Load = func(f *project.File) (*schema.Package, error) {
			return settingsOf(f, fetcher).read(cmd.Context(), f.Schema)
		}
		opts.Progress = func(line string) { console.summarize("%s", line) }
		return runMigration(cmd.Context(), console, opts)
	}
	return cmd
}

func settingsOf(f *project.File, fetcher schema.Fetcher) *settings {
	s := &settings{Project: *project.New(f)}
	s.Fetcher = fetcher
	return s
}

// knownKeys lays what the command line gives over the project file, if there is one.
func knownKeys(given project.File) (project.File, error) {
	here, err := os.Getwd()
	if err != nil {
		return given, err
	}
	// The project file is shared, so it should not name a path that only this machine has.
	given.MapPaths(func(name string) string {
		if rel, err := filepath.Rel(here, name); err == nil && filepath.IsLocal(rel) {
			return rel
		}
		return name
	})
	f, err := project.Find("")
	if f == nil {
		return given, err
	}
	f.Schema, f.Out, f.SDKVersion = cmp.Or(given.Schema, f.Schema), cmp.Or(given.Out, f.Out), cmp.Or(given.SDKVersion, f.SDKVersion)
	f.Overlays, f.Refs, f.MinPulumi = cmp.Or(given.Overlays, f.Overlays), cmp.Or(given.Refs, f.Refs), cmp.Or(given.MinPulumi, f.MinPulumi)
	if len(given.Languages) > 0 {
		f.Languages = given.Languages
	}
	return *f, nil
}

func runMigration(ctx context.Context, console *console, opts migrate.Options) error {
	var plan *migrate.Plan
	// Preparing changes nothing, but it has a temporary folder to remove if it is interrupted.
	err := console.change(ctx, func() (_ string, err error) {
		plan, err = migrate.Prepare(ctx, opts)
		return "", err
	})
	if err != nil {
		return err
	}
	console.report(plan.Warnings)
	if _, err := fmt.Print(plan.Report()); err != nil {
		return err
	}
	switch {
	case !plan.Changes():
		console.summarize("nothing to change: the repository has switched to sdkforge")
	case !opts.Write:
		console.summarize(`nothing was changed; "sdkforge migrate --write" carries this out`)
	default:
		if err := applyMigration(ctx, console, plan, opts.Load); err != nil {
			return err
		}
	}
	if plan.Steps() > 0 {
		console.summarize("the report starts with %s left for you", diagnose.Count(plan.Steps(), "step"))
	}
	if plan.LosesNames() {
		return errFinding
	}
	return nil
}

// applyMigration makes the whole switch, or none of it.
func applyMigration(ctx context.Context, console *console, plan *migrate.Plan, load func(*project.File) (*schema.Package, error)) error {
	return console.change(ctx, func() (changed string, err error) {
		err = plan.Apply(func() error {
			err := generateAfterSwitch(ctx, console, load)
			if err == nil {
				changed = "the switch is complete"
			}
			return err
		})
		return changed, err
	})
}

// generateAfterSwitch generates from the project file as it was written, so the result is that of a plain "sdkforge generate".
func generateAfterSwitch(ctx context.Context, console *console, load func(*project.File) (*schema.Package, error)) error {
	f, err := project.Load(project.Name)
	if err != nil {
		return err
	}
	pkg, err := load(f)
	if err != nil {
		return err
	}
	sdks, err := gen.Generate(pkg, f.Options())
	if err != nil {
		return err
	}
	summary, _, err := project.New(f).Write(ctx, sdks)
	if err != nil {
		return err
	}
	// The report has accounted for every file. Only the names of the copies are new.
	console.note(slices.DeleteFunc(summary.Noted, func(e gen.Entry) bool { return !e.Saved }), f.Out)
	console.summarize("switched %s: %s written and %d removed in %s. Nothing is committed yet", pkg.Name, diagnose.Count(summary.Written, "file"), summary.Removed, f.Out)
	return nil
}

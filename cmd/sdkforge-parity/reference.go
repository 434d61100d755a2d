package main

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/cache"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/parity"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/reference"
	"github.com/sdkforge/sdkforge/gen"
)

func referenceCommand() *cobra.Command {
	var opts parity.Options
	var out string
	cmd := &cobra.Command{
		Use:   "reference SCHEMA -o DIR",
		Short: "Write the SDKs of Pulumi's generator",
		Long: `Runs Pulumi's binder and generators, one language after the other, and writes each SDK to
its language's folder in DIR. The version is always stamped, and no SDK comes from the cache.`,
		Args: cobra.ExactArgs(1),
	}
	addGeneratorFlags(cmd, &opts)
	cmd.Flags().StringVarP(&out, "out", "o", "", "the `DIR` to write to")
	local := cmd.Flags().Bool("local", false, "write the SDK of a project, and not one to publish")
	cobra.CheckErr(cmd.MarkFlagRequired("out"))

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := checkGeneratorFlags(&opts); err != nil {
			return err
		}
		c, err := readSchema(cmd, args[0])
		if err != nil {
			return err
		}
		for _, l := range opts.Languages {
			src := reference.Source{Name: c.Schema, Text: c.Text, Version: opts.Generate.Version, Refs: opts.Refs, Local: *local}
			if src.Overlays, err = gen.ReadOverlays(opts.Generate.Overlays, l.Name); err != nil {
				return err
			}
			if src.Program, err = install(cmd.Context(), l.Generator, opts.Cache); err != nil {
				return fmt.Errorf("building Pulumi's generator for %s: %w", l.Name, err)
			}
			sdk, err := untilInterrupted(cmd.Context(), func() (*reference.SDK, error) { return l.Generator.Generate(cmd.Context(), src) })
			if err != nil {
				return fmt.Errorf("%s: Pulumi's generator fails for %s: %w", c.Schema, l.Name, err)
			}
			changed.Store(new(out + " may hold only part of the SDKs"))
			if err := probe.WriteFiles(filepath.Join(out, l.Name), maps.All(sdk.Files)); err != nil {
				return err
			}
		}
		return nil
	}
	return cmd
}

// install builds a generator that is a program of its own. The others need no cache.
func install(ctx context.Context, generator reference.Generator, cacheDir string) (string, error) {
	if generator.Install == nil {
		return "", nil
	}
	store, err := cache.Open(cacheDir)
	if err != nil {
		return "", err
	}
	return generator.Install(ctx, store)
}

func workerCommand() *cobra.Command {
	return &cobra.Command{
		Use: parity.WorkerCommand, Hidden: true, Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return parity.Work(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout())
		},
	}
}

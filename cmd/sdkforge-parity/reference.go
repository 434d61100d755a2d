package main

import (
	"fmt"
	"maps"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/parity"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/reference"
)

func referenceCommand() *cobra.Command {
	var opts parity.Options
	var out string
	cmd := &cobra.Command{
		Use:   "reference SCHEMA -o DIR",
		Short: "Write the SDKs of Pulumi's generator",
		Long: `Runs Pulumi ` + reference.Version + `'s binder and generators, one language after the other and without
a cache, and writes the SDKs to DIR/nodejs, DIR/python and DIR/go. The version is always stamped.`,
		Args: cobra.ExactArgs(1),
	}
	addGeneratorFlags(cmd, &opts)
	cmd.Flags().StringVarP(&out, "out", "o", "", "the `DIR` to write to")
	cobra.CheckErr(cmd.MarkFlagRequired("out"))

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := checkGeneratorFlags(&opts); err != nil {
			return err
		}
		c, err := readSchema(cmd, args[0])
		if err != nil {
			return err
		}
		src := reference.Source{Name: c.Schema, Text: c.Text, Version: opts.Version, Refs: opts.Refs, Overlays: opts.Overlays}
		for _, language := range opts.Languages {
			if err := cmd.Context().Err(); err != nil {
				return err
			}
			sdk, err := reference.Generate(src, language)
			if err != nil {
				return fmt.Errorf("%s: Pulumi's generator fails for %s: %w", c.Schema, language, err)
			}
			if err := probe.WriteFiles(filepath.Join(out, language), maps.All(sdk.Files)); err != nil {
				return err
			}
		}
		return nil
	}
	return cmd
}

func workerCommand() *cobra.Command {
	return &cobra.Command{
		Use: parity.WorkerCommand, Hidden: true, Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return parity.Work(cmd.InOrStdin(), cmd.OutOrStdout()) },
	}
}

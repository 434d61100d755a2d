package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/sdkforge/sdkforge/gen/pack"
	"github.com/sdkforge/sdkforge/schema/diagnose"
)

func packCommand(console *console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "pack [SCHEMA]",
		Short: "Write archives that are ready to publish",
		Long: `Write the npm tarball, the wheel, the sdist and SHA256SUMS, and print the archives' paths.

It needs neither Node.js nor Python, and the same inputs give the same bytes on any machine.
SOURCE_DATE_EPOCH sets the date of the files inside. Go has no archive: tag the generated SDK.`,
		Example: `  sdkforge pack schema.json --version 1.4.0 --readme README.md --license LICENSE
  sdkforge pack schema.json --version 1.5.0-alpha.1 --language python -o build/pypi`,
	}
	var s settings
	var opts pack.Options
	optionalSchemaArg(cmd)
	s.addFileFlags(cmd)
	out := addOutFlag(cmd, "dist", "the `folder` to write into")
	flags := cmd.Flags()
	flags.StringVar(&opts.SDKDir, "sdk", "sdk", "the generated `folder` in which tsc has compiled the TypeScript overlays")
	// --local changes no archive. It is taken so that a pipeline can give every command the same flags.
	cobra.CheckErr(errors.Join(flags.MarkHidden("local"), cmd.MarkFlagDirname("sdk")))

	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if opts.ModTime, err = sourceDate(); err != nil {
			return err
		}
		pkg, err := s.load(cmd.Context(), console, s.schemaArg(args))
		if err != nil {
			return err
		}
		opts.Options, opts.Progress = s.Options, console.progress
		if !s.namesLanguages() {
			opts.Languages = nil // Only who asks for a language is told that it has no archive.
		}
		var release *pack.Release
		err = console.change(cmd.Context(), func() (changed string, err error) {
			if release, err = pack.Write(cmd.Context(), pkg, *out, opts); err == nil {
				changed = *out + " is complete, with " + diagnose.Count(len(release.Archives), "archive")
			}
			return changed, err
		})
		if err != nil {
			return err
		}
		console.report(release.Warnings)
		for _, note := range release.Notes {
			console.summarize("%s", note)
		}
		console.summarize("%s %s in %s: %s and SHA256SUMS", pkg.Name, release.Version, *out, diagnose.Count(len(release.Archives), "archive"))
		for _, archive := range release.Archives {
			if _, err := fmt.Println(filepath.Join(*out, archive.Name)); err != nil {
				return err
			}
		}
		return nil
	}
	return cmd
}

// sourceDate follows https://reproducible-builds.org/specs/source-date-epoch/. It is zero if the variable is not set.
func sourceDate() (time.Time, error) {
	text := os.Getenv("SOURCE_DATE_EPOCH")
	if text == "" {
		return time.Time{}, nil
	}
	// 33 bits are what a tar header holds, and refuse a time in milliseconds.
	seconds, err := strconv.ParseUint(text, 10, 33)
	if err != nil {
		return time.Time{}, fmt.Errorf("SOURCE_DATE_EPOCH must be a number of seconds since 1970, not %q", text)
	}
	return time.Unix(int64(seconds), 0), nil
}

package main

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/sdkforge/sdkforge/cmd/internal/migrate"
	"github.com/sdkforge/sdkforge/cmd/internal/stamp"
	"github.com/sdkforge/sdkforge/gen"
)

func checkCommand(console *console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check [SCHEMA]",
		Short: "Show how the SDKs on disk differ from a fresh run",
		Long: `Show how the SDKs on disk differ from a fresh run, and write nothing.

It names missing and stale files, prints a unified diff of the others, and exits with 1 if there
are any. Hand-written, installed and built files are ignored. Give it the flags that generate gets.
A clone may lack a file that holds the version, or a whole language, if git ignores it.`,
		Example: `  sdkforge check schema.json
  sdkforge check schema.json --version 1.4.0 -o build/sdk
  sdkforge check --ignore-version`,
	}
	var s settings
	optionalSchemaArg(cmd)
	s.addFileFlags(cmd)
	out := addOutFlag(cmd, "sdk", "the `folder` that holds the SDKs")
	ignoreVersion := cmd.Flags().Bool("ignore-version", false, "compare as if the SDKs on disk had the right version")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *ignoreVersion {
			s.fallbackVersion = "0.0.0"
		}
		pkg, sdks, err := s.plan(cmd.Context(), console, s.schemaArg(args))
		if err != nil {
			return err
		}
		var changes []gen.Change
		if *ignoreVersion {
			changes, err = stamp.CheckIgnoringVersion(cmd.Context(), pkg, s.Options, *out)
		} else {
			changes, err = sdks.Check(cmd.Context(), *out)
		}
		if err != nil {
			return err
		}
		changes, uncommitted, err := migrate.WithoutUncommitted(cmd.Context(), pkg, s.Options, *out, changes)
		if err != nil {
			return err
		}
		for _, name := range uncommitted {
			console.summarize("%s is not there to compare: git ignores it, and a build generates it", name)
		}
		if len(changes) == 0 {
			if *ignoreVersion {
				console.summarize("%s is up to date, apart from its version, which was not compared", *out)
			} else {
				console.summarize("%s is up to date", *out)
			}
			return nil
		}
		w, kinds := bufio.NewWriter(os.Stdout), map[gen.ChangeKind]int{}
		for _, c := range changes {
			kinds[c.Kind]++
			if label := map[gen.ChangeKind]string{gen.Added: "missing", gen.Removed: "stale"}[c.Kind]; label != "" {
				fmt.Fprintf(w, "%s: %s\n", label, printable(filepath.Join(*out, c.Path)))
			}
		}
		printPatches(w, changes, wantsColor(os.Stdout))
		if err := w.Flush(); err != nil {
			return err
		}
		console.summarize(`%s is out of date: %d changed, %d missing, %d stale; run "sdkforge generate"`,
			*out, kinds[gen.Modified], kinds[gen.Added], kinds[gen.Removed])
		return errFinding
	}
	return cmd
}

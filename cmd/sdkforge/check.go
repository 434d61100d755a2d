package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/sdkforge/sdkforge/gen"
)

func checkCommand(console *console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check [SCHEMA]",
		Short: "Show how the SDKs on disk differ from a fresh run",
		Long: `Show how the SDKs on disk differ from a fresh run, and write nothing.

It names missing and stale files, prints a unified diff of the others, and exits with 1 if there
are any. Hand-written, installed and built files are ignored. Give it the flags that generate gets.
A clone may lack a file that holds the version, or a whole language, if git ignores it.
If the project file names a snapshot, that is compared too.`,
		Example: `  sdkforge check schema.json
  sdkforge check schema.json --version 1.4.0 -o build/sdk
  sdkforge check --ignore-version`,
	}
	var s settings
	optionalSchemaArg(cmd)
	s.addFileFlags(cmd)
	addOutFlag(cmd, "sdk", "the `folder` that holds the SDKs")
	addNoSnapshotFlag(cmd)
	ignoreVersion := cmd.Flags().Bool("ignore-version", false, "compare as if the SDKs on disk had the right version")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *ignoreVersion {
			s.fallbackVersion = "0.0.0"
		}
		_, sdks, err := s.plan(cmd.Context(), console, s.schemaArg(args))
		if err != nil {
			return err
		}
		check, proviso := s.Check, ""
		if *ignoreVersion {
			check, proviso = s.CheckIgnoringVersion, ", apart from its version, which was not compared"
		}
		report, err := check(cmd.Context(), sdks)
		if err != nil {
			return err
		}
		for _, name := range report.Uncommitted {
			console.summarize("%s is not there to compare: git ignores it, and a build generates it", name)
		}
		// The snapshot comes last, where a log is read: it is short, and says what the rest means.
		w := bufio.NewWriter(os.Stdout)
		printChanges(w, s.Out, report.SDKs)
		printChanges(w, s.Snapshot, report.Snapshot)
		if err := w.Flush(); err != nil {
			return err
		}
		if _, err := os.Stat(s.Out); err == nil || len(report.SDKs) > 0 {
			console.summarize("%s is %s", s.Out, verdictOn(report.SDKs, proviso))
		}
		if s.Snapshot != "" {
			console.summarize("%s is %s", s.Snapshot, verdictOn(report.Snapshot, ""))
		}
		if !report.UpToDate() {
			return errFinding
		}
		return nil
	}
	return cmd
}

// labels are what a check calls a file that a write would add or remove.
var labels = map[gen.ChangeKind]string{gen.Added: "missing", gen.Removed: "stale"}

// printChanges names the missing and the stale files, and prints the patches of the others.
func printChanges(w io.Writer, dir string, changes []gen.Change) {
	var modified []gen.Change
	for _, c := range changes {
		if label := labels[c.Kind]; label != "" {
			fmt.Fprintf(w, "%s: %s\n", label, printable(filepath.Join(dir, c.Path)))
		} else {
			modified = append(modified, c)
		}
	}
	printPatches(w, modified, wantsColor(os.Stdout))
}

func verdictOn(changes []gen.Change, proviso string) string {
	if len(changes) == 0 {
		return "up to date" + proviso
	}
	kinds := countKinds(changes)
	return fmt.Sprintf(`out of date: %d changed, %d missing, %d stale; run "sdkforge generate"`, kinds[gen.Modified], kinds[gen.Added], kinds[gen.Removed])
}

func countKinds(changes []gen.Change) map[gen.ChangeKind]int {
	kinds := map[gen.ChangeKind]int{}
	for _, c := range changes {
		kinds[c.Kind]++
	}
	return kinds
}

package main

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/project"
	"github.com/sdkforge/sdkforge/schema/diagnose"
)

func snapshotCommand(console *console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "snapshot [SCHEMA]",
		Short: "Write the SDKs' public API as text, or check it",
		Long: `Write the public API of each SDK as text: a file for each language and module, and a fact on each line.

Commit it, and a pull request shows what its change does to each API. The version and the descriptions are not in it.
With --check it writes nothing, prints the lines that differ, and exits with 1 if there are any.`,
		Example: `  sdkforge snapshot schema.json --language all
  sdkforge snapshot --check`,
	}
	s := settings{isSnapshot: true}
	optionalSchemaArg(cmd)
	s.addFileFlags(cmd)
	addOutFlag(cmd, project.SnapshotName, "the `folder` of the snapshot")
	check := cmd.Flags().Bool("check", false, "write nothing, and show how the snapshot differs")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		s.fallbackVersion = "0.0.0"
		pkg, sdks, err := s.plan(cmd.Context(), console, s.schemaArg(args))
		if err != nil {
			return err
		}
		if *check {
			return checkSnapshot(cmd.Context(), console, s.SnapshotOf(sdks), s.Snapshot, commandLineWithout("--check"))
		}
		var changes []gen.Change
		err = console.change(cmd.Context(), func() (string, error) {
			changes, err = s.SnapshotOf(sdks).Write(cmd.Context(), s.Snapshot)
			return snapshotWritten(s.Snapshot, changes, err), err
		})
		if err == nil {
			console.summarize("the API of %s in %s: %s", pkg.Name, s.Snapshot, countWritten(changes))
		}
		return err
	}
	return cmd
}

func checkSnapshot(ctx context.Context, console *console, snapshot *gen.Snapshot, dir, update string) error {
	changes, err := snapshot.Check(ctx, dir)
	if err != nil {
		return err
	}
	if len(changes) == 0 {
		console.summarize("%s is up to date", dir)
		return nil
	}
	w := bufio.NewWriter(os.Stdout)
	printFacts(w, dir, changes, wantsColor(os.Stdout))
	if err := w.Flush(); err != nil {
		return err
	}
	console.summarize(`%s is out of date: %s; if that is meant, run "%s" and commit the result`, dir, countFacts(changes), update)
	return errFinding
}

// commandLineWithout returns the command that is running, without one flag.
func commandLineWithout(flag string) string {
	words := []string{"sdkforge"}
	for _, word := range os.Args[1:] {
		if name, _, _ := strings.Cut(word, "="); name == flag {
			continue
		}
		if strings.ContainsAny(word, " \t*?[]$'\"\\") {
			word = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

// A diff of more lines than this is not read in a log. Git shows all of it once the snapshot is updated.
const (
	mostFactsOfAFile = 40
	mostFacts        = 400
)

// printFacts prints the lines that go and come, and none around them: each makes sense alone.
func printFacts(w io.Writer, dir string, changes []gen.Change, color bool) {
	room := mostFacts
	for i, c := range changes {
		if room <= 0 {
			fmt.Fprintf(w, "... and %s\n", diagnose.Count(len(changes)-i, "more file"))
			return
		}
		heading := fmt.Sprintf("%s (%s)", filepath.Join(dir, c.Path), cmp.Or(labels[c.Kind], "changed"))
		_, hunks, _ := strings.Cut(c.Patch, "\n@@")
		var lines []string
		for line := range strings.Lines(hunks) {
			if (line[0] == '+' || line[0] == '-') && !strings.HasPrefix(line[1:], "#") {
				lines = append(lines, strings.TrimRight(line, "\r\n")+"\n")
			}
		}
		shown := min(len(lines), mostFactsOfAFile)
		fmt.Fprintln(w, printable(heading))
		if printToTerminal(w, strings.Join(lines[:shown], ""), color); shown < len(lines) {
			fmt.Fprintf(w, "... and %s\n", diagnose.Count(len(lines)-shown, "more line"))
		}
		room -= shown + 1
	}
}

func countFacts(changes []gen.Change) string {
	insertions, deletions := 0, 0
	for _, c := range changes {
		insertions, deletions = insertions+c.Insertions, deletions+c.Deletions
	}
	return fmt.Sprintf("%s to add and %d to remove, in %s", diagnose.Count(insertions, "line"), deletions, diagnose.Count(len(changes), "file"))
}

func countWritten(changes []gen.Change) string {
	removed := countKinds(changes)[gen.Removed]
	return fmt.Sprintf("%s written, %d removed", diagnose.Count(len(changes)-removed, "file"), removed)
}

// snapshotWritten is for [console.change].
func snapshotWritten(dir string, changes []gen.Change, err error) string {
	if err != nil || len(changes) == 0 {
		return ""
	}
	return dir + " is complete, with " + countWritten(changes)
}

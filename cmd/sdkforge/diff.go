package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/schema/diagnose"
)

func diffCommand(console *console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "diff [OLD [NEW]]",
		Short: "Print what a change to the schema does to the generated files",
		Long: `Print what a change to the schema does to the generated files, as a patch for "git apply".

Both sides are generated in memory, and one that is in a revision as that revision would generate it.
With a project file, the schemas default to those of review.`,
		Example: `  sdkforge diff main:schema.json schema.json --stat
  sdkforge diff old.json new.json --language python | git apply`,
	}
	var s settings
	schemaArgs(cmd, 2)
	s.addFileFlags(cmd)
	out := addOutFlag(cmd, "sdk", "the `folder` that the patch's paths start with")
	stat := cmd.Flags().Bool("stat", false, "list the changed files instead")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		var changes []gen.Change
		err := s.withSides(cmd.Context(), console, args, false, func(before, after *side) (err error) {
			if before.err != nil {
				return before.err
			}
			changes, err = gen.DiffSides(cmd.Context(), before.Side, after.Side, *out)
			return err
		})
		if err != nil {
			return err
		}
		w := bufio.NewWriter(os.Stdout)
		if *stat {
			printStat(w, changes)
		} else {
			printPatches(w, changes, wantsColor(os.Stdout))
		}
		return w.Flush()
	}
	return cmd
}

func printStat(w io.Writer, changes []gen.Change) {
	width, insertions, deletions := 0, 0, 0
	for _, c := range changes {
		width, insertions, deletions = max(width, len(c.Path)), insertions+c.Insertions, deletions+c.Deletions
	}
	for _, c := range changes {
		fmt.Fprintf(w, " %-*s | %-8s +%d -%d\n", width, printable(c.Path), c.Kind, c.Insertions, c.Deletions)
	}
	fmt.Fprintf(w, " %s changed, %s(+), %s(-)\n", diagnose.Count(len(changes), "file"), diagnose.Count(insertions, "insertion"), diagnose.Count(deletions, "deletion"))
}

var patchColors = map[byte]string{'d': bold, '@': cyan, '+': green, '-': red}

// printPatches writes to standard output through w. A patch holds the schema's text, which must not
// steer a terminal or an Actions runner, and must reach any other reader exactly.
func printPatches(w io.Writer, changes []gen.Change, color bool) {
	terminal, runner := isTerminal(os.Stdout), os.Getenv("GITHUB_ACTIONS") == "true"
	for _, c := range changes {
		switch {
		case terminal:
			printToTerminal(w, c.Patch, color)
		case runner && c.Binary != "":
			// A runner's log is a pipe, just as "| git apply" is. So both get their own form, and git skips the first.
			for line := range strings.Lines(printable(c.Patch)) {
				fmt.Fprint(w, "| ", line)
			}
			fmt.Fprint(w, c.Binary)
		default:
			fmt.Fprint(w, c.Patch)
		}
	}
}

func printToTerminal(w io.Writer, patch string, color bool) {
	for line := range strings.Lines(printable(patch)) {
		if code := patchColors[line[0]]; color && code != "" {
			line = paint(code, strings.TrimSuffix(line, "\n")) + "\n"
		}
		fmt.Fprint(w, line)
	}
}

// Command sdkforge turns a Pulumi package schema into SDKs,
// and reviews what a change to the schema does to their users.
package main

import (
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/schema/diagnose"
)

// Exit statuses.
const (
	exitOK      = 0
	exitFinding = 1
	exitFailure = 2
)

// errFinding ends a command that worked, and has reported something that fails its gate.
var errFinding = errors.New("finding")

func main() {
	beforeLoading()
	os.Exit(run(os.Args[1:]))
}

func run(args []string) int {
	console := newConsole()
	root := rootCommand(console)
	root.SetArgs(args)
	err := console.untilSignal(root.ExecuteContext)
	if err == nil {
		return exitOK
	}
	if errors.Is(err, errFinding) {
		return exitFinding
	}
	if errors.Is(err, errInterrupted) {
		// Standard error may be a pipe that nobody reads, where the message would wait for ever.
		time.AfterFunc(time.Second, func() { os.Exit(exitFailure) })
	}
	if problems, ok := errors.AsType[schema.Diagnostics](err); ok {
		console.report(problems)
	} else {
		console.fail(err)
	}
	return exitFailure
}

func rootCommand(console *console) *cobra.Command {
	root := &cobra.Command{
		Use:   "sdkforge",
		Short: "Generate SDKs from a Pulumi package schema",
		Long: `Generate SDKs from a Pulumi package schema.

A schema is a JSON or YAML file, - for standard input, or REV:PATH in the current git repository.
The exit status is 0 for success, 1 for a finding and 2 for bad input or a failure.`,
		Example: `  sdkforge generate schema.json --version 1.4.0
  sdkforge check schema.json
  sdkforge review main:schema.json schema.json`,
		Version:       buildVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.PersistentFlags().BoolVarP(&console.quiet, "quiet", "q", false, "print errors only, beside the command's result")
	root.SetFlagErrorFunc(usageError)
	root.AddCommand(
		migrateCommand(console),
		generateCommand(console),
		installCommand(console),
		checkCommand(console),
		snapshotCommand(console),
		validateCommand(console),
		diffCommand(console),
		reviewCommand(console),
		lintCommand(console),
		impactCommand(console),
		packCommand(console),
		versionCommand(),
	)
	return root
}

func usageError(cmd *cobra.Command, err error) error {
	return fmt.Errorf("%w\n  usage: %s\n  see \"%s --help\"", err, cmd.UseLine(), cmd.CommandPath())
}

// schemaArgs makes a command take up to n schemas, and completes their names. Whether fewer will do depends on the project file.
func schemaArgs(cmd *cobra.Command, n int) {
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if len(args) > n {
			return usageError(cmd, fmt.Errorf("%s takes %s, and got %d", cmd.Name(), diagnose.Count(n, "schema"), len(args)))
		}
		return nil
	}
	cmd.ValidArgsFunction = cobra.FixedCompletions([]string{"json", "yaml", "yml"}, cobra.ShellCompDirectiveFilterFileExt)
}

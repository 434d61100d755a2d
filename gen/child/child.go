// Package child starts programs that end, with all that they started, when a context does.
package child

import (
	"context"
	"os/exec"
	"time"
)

// Grace is how long a process that is told to end should wait, so that those it started are killed first.
const Grace = 300 * time.Millisecond

// Command is [exec.CommandContext] for a program that starts others, as a compiler or a forking interpreter does.
func Command(ctx context.Context, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	endTogether(cmd)
	return cmd
}

// EndRest kills what a [Command] that has ended left running.
func EndRest(cmd *exec.Cmd) {
	if cmd.Process != nil {
		_ = cmd.Cancel() // It fails when nothing is left.
	}
}

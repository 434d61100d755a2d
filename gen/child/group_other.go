//go:build !unix

package child

import (
	"os/exec"
	"strconv"
)

// endTogether makes cancelling a command kill the tree of processes below it, as Windows records that.
func endTogether(cmd *exec.Cmd) {
	cmd.Cancel = func() error {
		// The id of a process that has ended may be another's by now.
		if cmd.ProcessState == nil {
			_ = exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(cmd.Process.Pid)).Run()
		}
		return cmd.Process.Kill()
	}
}

//go:build unix

package child

import (
	"os/exec"
	"syscall"
)

// endTogether gives a command a process group of its own, and makes cancelling it kill that group.
func endTogether(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}

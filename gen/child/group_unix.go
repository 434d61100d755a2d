//go:build unix

package child

import (
	"os/exec"
	"syscall"

	"golang.org/x/sys/unix"
)

// endTogether gives a command a session of its own, and makes cancelling it kill that session.
// A process group would not do: the pulumi command gives each plugin another.
func endTogether(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	cmd.Cancel = func() error {
		leader := cmd.Process.Pid
		err := syscall.Kill(-leader, syscall.SIGKILL)
		// A process may start another just before it is killed.
		killed := map[int]bool{}
		for found := true; found; {
			found = false
			for _, pid := range processes() {
				if session, _ := unix.Getsid(pid); session == leader && !killed[pid] {
					killed[pid], found = true, true
					_ = syscall.Kill(pid, syscall.SIGKILL) // It fails if the process has just ended.
				}
			}
		}
		return err
	}
}

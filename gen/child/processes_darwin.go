package child

import "golang.org/x/sys/unix"

// processes lists the id of every process.
func processes() (pids []int) {
	all, _ := unix.SysctlKinfoProcSlice("kern.proc.all")
	for _, process := range all {
		pids = append(pids, int(process.Proc.P_pid))
	}
	return pids
}

//go:build unix && !darwin

package child

import (
	"os"
	"strconv"
)

// processes lists the id of every process, or none on a system without /proc.
func processes() (pids []int) {
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		if pid, err := strconv.Atoi(entry.Name()); err == nil {
			pids = append(pids, pid)
		}
	}
	return pids
}

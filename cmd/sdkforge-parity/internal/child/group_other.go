//go:build !unix

package child

import "os/exec"

// endTogether has nothing to do on Windows, where the console sends Ctrl-C to every process that is attached to it.
func endTogether(*exec.Cmd) {}

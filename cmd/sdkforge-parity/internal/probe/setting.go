package probe

import (
	"fmt"
	"os/exec"
	"path/filepath"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/cache"
)

// A Setting is what a prober is given to work with.
type Setting struct {
	// Runtimes is the folder in which the user installed compilers and Pulumi's runtimes, or empty.
	Runtimes string
	Cache    *cache.Cache
	// Work is a folder for this prober alone, which does not exist yet and is deleted after the run.
	Work string
}

// FindProgram returns the program at a path inside the folder of runtimes, or else the one of a name on PATH.
func FindProgram(runtimes, inside, name string) (string, error) {
	path, err := exec.LookPath(filepath.Join(runtimes, inside))
	if runtimes == "" || err != nil {
		if path, err = exec.LookPath(name); err != nil {
			return "", fmt.Errorf("%s is not on PATH", name)
		}
	}
	return filepath.Abs(path)
}

package python

import (
	"context"
	"fmt"
	"os/exec"
	"strings"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
)

// A runtime is an interpreter that can import Pulumi's runtime.
type runtime struct {
	Program  string
	Versions string
}

const howToInstall = `with Python 3.11 or later, run
    python3 -m venv DIR/venv && DIR/venv/bin/pip install 'pulumi>=3.269' packaging parver semver
  and pass --runtimes DIR, or leave Python out with --language`

// The versions come from metadata, since importing the runtime takes most of a second.
const printVersions = `import sys
from importlib.metadata import version
if sys.version_info < (3, 11):
    sys.exit("it is too old: " + sys.version.split()[0])
print(sys.version, *map(version, ["pulumi", "packaging", "semver"]))`

// findRuntime looks in dir/venv, and then on PATH.
func findRuntime(ctx context.Context, dir string) (runtime, error) {
	path, err := probe.FindProgram(dir, "venv/bin/python", "python3")
	if err != nil {
		return runtime{}, fmt.Errorf("%w\n  %s", err, howToInstall)
	}
	out, err := exec.CommandContext(ctx, path, "-c", printVersions).CombinedOutput()
	text := strings.TrimSpace(string(out))
	if err != nil {
		return runtime{}, fmt.Errorf("%s: %s\n  %s", path, text[strings.LastIndexByte(text, '\n')+1:], howToInstall)
	}
	return runtime{path, text}, nil
}

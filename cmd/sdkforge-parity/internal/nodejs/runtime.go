package nodejs

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
)

// A runtime is Node.js with TypeScript and Pulumi's runtime.
type runtime struct {
	Program string
	// Modules is the node_modules folder that holds them.
	Modules string
	// Versions changes whenever one of them does.
	Versions string
}

const howToInstall = `install Node.js 22 or later, run
    npm install --prefix DIR @pulumi/pulumi@3 typescript@5 @types/node@22
  and pass --runtimes DIR, or leave Node.js out with --language`

// findRuntime looks in dir, or if that is empty in the current folder and those above it.
func findRuntime(ctx context.Context, dir string) (runtime, error) {
	node, err := lookUp(ctx, dir)
	if err != nil {
		return runtime{}, fmt.Errorf("%w\n  %s", err, howToInstall)
	}
	return node, nil
}

func lookUp(ctx context.Context, dir string) (node runtime, err error) {
	if node.Program, err = probe.FindProgram(dir, "bin/node", "node"); err != nil {
		return node, err
	}
	out, err := exec.CommandContext(ctx, node.Program, "--version").Output()
	if err != nil {
		return node, fmt.Errorf("%s --version: %w", node.Program, err)
	}
	node.Versions = strings.TrimSpace(string(out))
	if major(node.Versions) < 22 {
		return node, fmt.Errorf("%s is too old: %s", node.Program, node.Versions)
	}
	if node.Modules, err = nodeModules(dir); err != nil {
		return node, err
	}
	for _, name := range []string{"@pulumi/pulumi", "typescript", "@types/node"} {
		var manifest struct {
			Version string `json:"version"`
		}
		text, err := os.ReadFile(filepath.Join(node.Modules, name, "package.json"))
		if err != nil || json.Unmarshal(text, &manifest) != nil {
			return node, fmt.Errorf("%s is not installed in %s", name, node.Modules)
		}
		if name == "typescript" && major(manifest.Version) != 5 {
			return node, fmt.Errorf("%s has TypeScript %s, and the comparison needs the compiler API of version 5", node.Modules, manifest.Version)
		}
		node.Versions += " " + manifest.Version
	}
	return node, nil
}

func nodeModules(dir string) (string, error) {
	from, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	for dir == "" {
		if _, err := os.Stat(filepath.Join(from, "node_modules", "@pulumi", "pulumi")); err == nil {
			break
		}
		if from == filepath.Dir(from) {
			return "", errors.New("no node_modules folder here or above has @pulumi/pulumi")
		}
		from = filepath.Dir(from)
	}
	return filepath.Join(from, "node_modules"), nil
}

func major(version string) int {
	first, _, _ := strings.Cut(strings.TrimPrefix(version, "v"), ".")
	n, _ := strconv.Atoi(first)
	return n
}

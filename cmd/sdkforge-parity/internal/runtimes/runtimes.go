// Package runtimes finds the interpreters and libraries that the SDKs are examined with.
package runtimes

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
)

// A Node is Node.js with TypeScript and Pulumi's runtime.
type Node struct {
	Program string
	// Modules is the node_modules folder that holds them.
	Modules string
	// Versions changes whenever one of them does.
	Versions string
}

// A Python is an interpreter that can import Pulumi's runtime.
type Python struct {
	Program  string
	Versions string
}

const installNode = `install Node.js 22 or later, run
    npm install --prefix DIR @pulumi/pulumi@3 typescript@5 @types/node@22
  and pass --runtimes DIR, or leave Node.js out with --language`

const installPython = `with Python 3.11 or later, run
    python3 -m venv DIR/venv && DIR/venv/bin/pip install 'pulumi>=3.269' packaging semver
  and pass --runtimes DIR, or leave Python out with --language`

// FindNode looks in dir, or if that is empty in the current folder and those above it.
func FindNode(ctx context.Context, dir string) (Node, error) {
	node, err := findNode(ctx, dir)
	if err != nil {
		return Node{}, fmt.Errorf("%w\n  %s", err, installNode)
	}
	return node, nil
}

func findNode(ctx context.Context, dir string) (node Node, err error) {
	if node.Program, err = program(dir, "bin/node", "node"); err != nil {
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

// The versions come from metadata, since importing the runtime takes most of a second.
const pythonVersions = `import sys
from importlib.metadata import version
if sys.version_info < (3, 11):
    sys.exit("it is too old: " + sys.version.split()[0])
print(sys.version, *map(version, ["pulumi", "packaging", "semver"]))`

// FindPython looks in dir/venv, and then on PATH.
func FindPython(ctx context.Context, dir string) (Python, error) {
	path, err := program(dir, "venv/bin/python", "python3")
	if err != nil {
		return Python{}, fmt.Errorf("%w\n  %s", err, installPython)
	}
	out, err := exec.CommandContext(ctx, path, "-c", pythonVersions).CombinedOutput()
	text := strings.TrimSpace(string(out))
	if err != nil {
		return Python{}, fmt.Errorf("%s: %s\n  %s", path, text[strings.LastIndexByte(text, '\n')+1:], installPython)
	}
	return Python{path, text}, nil
}

// FindGo returns the go command.
func FindGo() (string, error) {
	path, err := exec.LookPath("go")
	if err != nil {
		return "", errors.New("go is not on PATH\n  install Go, or leave it out with --language")
	}
	return path, nil
}

func program(dir, inside, name string) (string, error) {
	path, err := exec.LookPath(filepath.Join(dir, inside))
	if dir == "" || err != nil {
		if path, err = exec.LookPath(name); err != nil {
			return "", fmt.Errorf("%s is not on PATH", name)
		}
	}
	return filepath.Abs(path)
}

func major(version string) int {
	first, _, _ := strings.Cut(strings.TrimPrefix(version, "v"), ".")
	n, _ := strconv.Atoi(first)
	return n
}

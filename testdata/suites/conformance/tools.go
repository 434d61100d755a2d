package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// A toolbox is the folder that "make tools" fills.
type toolbox string

// find returns the path of something in the toolbox, which has to be there.
func (t toolbox) find(name string) (string, error) {
	path := filepath.Join(string(t), name)
	if _, err := os.Stat(path); err != nil {
		return "", fmt.Errorf("%w; run \"make tools\"", err)
	}
	return path, nil
}

// command returns a command that runs in dir, with more variables in its environment.
func command(ctx context.Context, dir string, env []string, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), env...)
	return cmd
}

// execute runs a command. If that fails, the error has all its output.
func execute(cmd *exec.Cmd) error {
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", cmd, err, out)
	}
	return nil
}

// onlyMatch returns the path of the one file that the first successful pattern matches below dir.
func onlyMatch(dir string, patterns ...string) (string, error) {
	for _, pattern := range patterns {
		if matches, _ := filepath.Glob(filepath.Join(dir, pattern)); len(matches) == 1 {
			return matches[0], nil
		}
	}
	return "", fmt.Errorf("%s should have exactly one %s", dir, filepath.Base(patterns[0]))
}

// pluginFile returns the pulumi-plugin.json of a Python or Go artifact, whose root package is up to two folders down.
func pluginFile(artifact string) ([]byte, error) {
	name, err := onlyMatch(artifact, "pulumi-plugin.json", "*/pulumi-plugin.json", "*/*/pulumi-plugin.json")
	if err != nil {
		return nil, err
	}
	return os.ReadFile(name)
}

func readJSON(name string, into any) error {
	data, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, into)
}

// writeFiles writes files by their paths below dir.
func writeFiles(dir string, files map[string][]byte) error {
	for name, data := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(path, data, 0o666); err != nil {
			return err
		}
	}
	return nil
}

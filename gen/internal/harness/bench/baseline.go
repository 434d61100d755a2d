//go:build unix

package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
)

// baseline compares the commands with those of an earlier commit, on each schema.
func (b *bench) baseline(revision string, schemas []string) error {
	earlier, err := b.buildRevision(revision)
	if err != nil {
		return err
	}
	w := table("Beside commit "+revision, "schema\tcommand\tthen\tnow\tshare\tby CPU\tpeak then\tpeak now")
	for _, schema := range schemas {
		file, err := b.plain(schema)
		if err != nil {
			return err
		}
		// The sides take turns, so that both meet the same drift.
		var costs [len(pipeline)][2][]cost
		for range max(b.runs, 1) {
			for side, program := range []string{earlier, "sdkforge"} {
				steps, err := b.runPipeline(program, file)
				if err != nil {
					return err
				}
				for i, c := range steps {
					costs[i][side] = append(costs[i][side], c)
				}
			}
		}
		for i, step := range pipeline {
			then, now := middle(costs[i][0], byWall), middle(costs[i][1], byWall)
			fmt.Fprintf(w, "%s\t%s\t%.3f s\t%.3f s\t%.0f%%\t%.0f%%\t%.0f MB\t%.0f MB\n", filepath.Base(schema), step.name,
				then.wall, now.wall, 100*now.wall/then.wall, 100*now.cpu/then.cpu, then.peak, now.peak)
		}
	}
	return w.Flush()
}

// pipeline is what a release does, in order. A schema need not have the version that an archive has to.
var pipeline = [...]struct{ name, command string }{
	{"generate", "generate -o sdk"},
	{"check", "check -o sdk"},
	{"unchanged generate", "generate -o sdk"},
	{"pack", "pack -o dist --version 1.0.0"},
}

// runPipeline returns the cost of each step, in a folder that starts empty.
func (b *bench) runPipeline(program, schema string) (costs [len(pipeline)]cost, err error) {
	dir, err := os.MkdirTemp(b.work, "")
	for i := 0; err == nil && i < len(pipeline); i++ {
		syscall.Sync()
		costs[i], err = b.measure(dir, program, append(strings.Fields(pipeline[i].command), schema, "--refs="+b.refs)...)
		if costs[i].finding {
			err = errors.New(program + " does not accept the SDKs that it has just written")
		}
	}
	return costs, err
}

// buildRevision builds the command as it was at a commit of this repository, and returns its path.
func (b *bench) buildRevision(revision string) (string, error) {
	source := filepath.Join(b.work, "baseline")
	for _, command := range [][]string{
		{b.root, "git", "clone", "--quiet", "--shared", "--no-checkout", ".", source},
		{source, "git", "checkout", "--quiet", "--detach", revision},
		{source, "go", "build", "-o", "bin/", "./cmd/sdkforge"},
	} {
		if _, err := b.measure(command[0], command[1], command[2:]...); err != nil {
			return "", err
		}
	}
	return filepath.Join(source, "bin", "sdkforge"), nil
}

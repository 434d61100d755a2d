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

// A job is something that users do in a [bench.repository].
type job struct {
	name string
	// folder is where it runs, and args are the command's. "NEW" stands for a folder that does not exist yet.
	folder, args string
	// script is the Action's for it, or empty.
	script string
	// generations counts the runs of Pulumi's generators that the same job takes with those.
	generations int
}

var jobs = []job{
	{name: "validate", args: "validate"},
	{name: "lint", args: "lint"},
	{name: "generate", args: "generate --version 1.0.0 -o NEW", generations: 1},
	{name: "generate again", args: "generate --version 1.0.0", generations: 1},
	{name: "check", args: "check --version 1.0.0", script: "check.sh", generations: 1},
	{name: "diff", args: "diff HEAD:", generations: 2},
	{name: "review", args: "review HEAD:", script: "review.sh"},
	{name: "review, five languages", args: "review old.json schema.json --language all"},
	{name: "review as HTML", args: "review HEAD: --format html"},
	{name: "snapshot", args: "snapshot -o NEW"},
	{name: "snapshot --check", args: "snapshot --check"},
	{name: "pack", args: "pack --version 1.0.0 -o NEW"},
	{name: "impact", folder: "program", args: "impact ../old.json ../schema.json"},
	{name: "install again", folder: "program", args: "install"},
	{name: "migrate --no-compare", folder: "shipped", args: "migrate schema.json --no-compare"},
}

// inRepository returns the median cost of a program. Its first run does not count, and may leave what the others find.
func (b *bench) inRepository(dir, program string, args ...string) (cost, error) {
	once := func() (cost, error) {
		out, err := b.folder()
		if err != nil {
			return cost{}, err
		}
		defer os.RemoveAll(out)
		syscall.Sync()
		filled := make([]string, len(args))
		for i, arg := range args {
			filled[i] = strings.ReplaceAll(arg, "NEW", out)
		}
		return b.measure(dir, program, filled...)
	}
	if _, err := once(); err != nil {
		return cost{}, err
	}
	return b.median(once)
}

func (b *bench) onCommandLine(dir string, j job) (cost, error) {
	return b.inRepository(filepath.Join(dir, j.folder), "sdkforge", strings.Fields(j.args)...)
}

// inAction runs the Action's first script and then another, as a runner would. It needs neither a token nor the network.
func (b *bench) inAction(dir, script string) (cost, error) {
	return b.inRepository(dir, "bash", "-ec", `
		mkdir -p NEW && export RUNNER_TEMP=NEW GITHUB_OUTPUT=NEW/output GITHUB_STEP_SUMMARY=NEW/summary GITHUB_WORKSPACE=$PWD
		export INPUT_{CONFIG,SCHEMA,LANGUAGE,REFS,OVERLAYS,ONLY,NESTED_SECRETS,OUT,IGNORE_VERSION,LOCAL,SOURCE_MAPS,FAIL_ON,BUMP,BUMP_LABEL,ACCEPT}=
		export {PULL_BASE,PULL_HEAD,PULL_NUMBER,QUEUE_BRANCH}= INPUT_BINARY=sdkforge INPUT_VERSION=1.0.0 INPUT_CHECK=true INPUT_BASE=HEAD
		bash "$1/prepare.sh" && WORK=$(echo NEW/sdkforge.*) bash "$1/$2" && grep -qx status=0 NEW/output`,
		"-", filepath.Join(b.root, ".github", "action"), script)
}

// commands measures each job through each way in that it has.
func (b *bench) commands(schemas []string) error {
	for _, schema := range schemas {
		dir, err := b.repository(schema)
		if err != nil {
			return err
		}
		theirs, err := b.generateTheirs(schema, defaultSet())
		if err != nil {
			return err
		}
		w := table("Every command, on "+filepath.Base(schema), "job\ttime\tCPU\tpeak\tlibrary, CPU\tAction, CPU\tPulumi's generators\tfaster")
		for _, j := range jobs {
			c, err := b.onCommandLine(dir, j)
			library, action, pulumi := "", "", "\t"
			cpu := func(c cost, failure error) string {
				err = errors.Join(err, failure)
				return fmt.Sprintf("%.2f s", c.cpu)
			}
			if libraryCalls[j.name] != nil {
				library = cpu(b.inRepository(dir, b.self, "library", j.name, "NEW"))
			}
			if j.script != "" {
				action = cpu(b.inAction(dir, j.script))
			}
			if err != nil {
				return err
			}
			if wall := float64(j.generations) * theirs.wall; wall > 0 {
				pulumi = fmt.Sprintf("%.1f s\t%.0fx", wall, wall/c.wall)
			}
			fmt.Fprintf(w, "%s\t%.2f s\t%.2f s\t%.0f MB\t%s\t%s\t%s\n", j.name, c.wall, c.cpu, c.peak, library, action, pulumi)
		}
		if err := errors.Join(w.Flush(), os.RemoveAll(dir)); err != nil {
			return err
		}
	}
	return nil
}

// scaling measures each job on a synthetic schema, and on one ten times as large.
func (b *bench) scaling(megabytes int) error {
	var dirs [2]string
	for i, size := range []int{megabytes, 10 * megabytes} {
		f, err := os.Create(filepath.Join(b.work, fmt.Sprintf("synthetic-%d.json", size)))
		if err != nil {
			return err
		}
		if err := errors.Join(writeSynthetic(f, size<<20), f.Close()); err != nil {
			return err
		}
		if dirs[i], err = b.repository(f.Name()); err != nil {
			return err
		}
	}
	w := table(fmt.Sprintf("Growth, from a synthetic schema of %d MB to one of %d", megabytes, 10*megabytes), "job\t"+growthColumns)
	for _, j := range jobs {
		small, smallErr := b.onCommandLine(dirs[0], j)
		large, err := b.onCommandLine(dirs[1], j)
		if err = errors.Join(smallErr, err); err != nil {
			return err
		}
		fmt.Fprintln(w, j.name+"\t"+growthCells(small, large))
	}
	return errors.Join(w.Flush(), os.RemoveAll(dirs[0]), os.RemoveAll(dirs[1]))
}

// review measures the review of two releases, which differ in many places.
func (b *bench) review(pair []string) error {
	if len(pair) != 2 {
		return errors.New("-review takes OLD,NEW")
	}
	before, oldErr := b.plain(pair[0])
	after, newErr := b.plain(pair[1])
	if err := errors.Join(oldErr, newErr); err != nil {
		return err
	}
	w := table("Reviewing "+filepath.Base(before)+" against "+filepath.Base(after), "format\ttime\tCPU\tpeak")
	for _, format := range []string{"text", "html"} {
		c, err := b.inRepository(b.work, "sdkforge", "review", before, after, "--refs="+b.refs, "--format", format)
		if err != nil {
			return err
		}
		fmt.Fprintf(w, "%s\t%.2f s\t%.2f s\t%.0f MB\n", format, c.wall, c.cpu, c.peak)
	}
	return w.Flush()
}

// migration measures migrate, with its comparison of the APIs, on the SDKs of Pulumi's generators.
func (b *bench) migration(schema string) error {
	file, fileErr := b.plain(schema)
	dir, dirErr := b.folder()
	_, err := b.generateTheirs(schema, defaultSet())
	if err = errors.Join(fileErr, dirErr, err); err == nil {
		err = os.CopyFS(filepath.Join(dir, "sdk"), os.DirFS(b.theirs[schema]))
	}
	if err == nil {
		_, err = b.measure(dir, "bash", "-ec", commitFunction+`; cp "$1" schema.json && commit .`, "-", file)
	}
	if err != nil {
		return err
	}
	c, err := b.inRepository(dir, "sdkforge", "migrate", "schema.json")
	if err == nil && !strings.Contains(c.output, "finds no name that users would lose") {
		err = errors.New("migrate did not compare the SDKs:\n" + c.output)
	}
	if err != nil {
		return err
	}
	w := table("Migrating "+filepath.Base(schema)+", with the comparison", "time\tCPU\tpeak")
	fmt.Fprintf(w, "%.1f s\t%.1f s\t%.0f MB\n", c.wall, c.cpu, c.peak)
	return w.Flush()
}

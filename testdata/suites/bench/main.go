//go:build unix

// Command bench measures sdkforge beside Pulumi's generators, in one run, and prints the ratios.
// "make bench" builds what it needs and starts it; docs/performance.md has the method.
package main

import (
	"compress/gzip"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"text/tabwriter"
)

// A bench is one run.
type bench struct {
	root string // the repository, with bin/ built and .tools/ installed
	self string // this program
	work string
	refs string
	runs int
	// ours and theirs hold the folders of the SDKs that have been generated. Pulumi's are all in one for each schema.
	ours       map[choice]string
	theirs     map[string]string
	theirCosts map[choice]cost
}

// A choice names one schema's SDKs in some languages.
type choice struct{ schema, set string }

func main() {
	log.SetFlags(0)
	var err error
	// What would make this process large runs in one of its own.
	switch args := slices.Concat(os.Args[1:], []string{""}); args[0] {
	case "floor":
		err = floor(args[1], args[2], args[3])
	case "propose":
		err = propose(args[1], args[2])
	case "library":
		err = callLibrary(args[1], args[2])
	case "disguise":
		err = disguise(args[1])
	default:
		err = run()
	}
	if err != nil {
		log.Fatal("bench: ", err)
	}
}

func run() (err error) {
	b := &bench{ours: map[choice]string{}, theirs: map[string]string{}, theirCosts: map[choice]cost{}}
	flag.StringVar(&b.refs, "refs", "", "a `folder` with other packages' schemas")
	flag.IntVar(&b.runs, "runs", 3, "how often to repeat each short measurement, of which the median counts")
	set := flag.String("languages", defaultSet(), "compare the generators on this `list` of languages, or on none")
	others := flag.String("others", "", "also compare them on this `schema`, in each language by itself and in all")
	compile := flag.String("compile", "", "compile this `schema`'s Java and .NET SDKs")
	growth := flag.Int("growth", 0, "run the commands on awkward shapes with this many `members`, and with ten times as many")
	scale := flag.Int("scale", 0, "run every command on a synthetic schema of this many `megabytes`, and on one ten times as large")
	commands := flag.String("commands", "", "run every command on this `list` of schemas, through each way in")
	review := flag.String("review", "", "review these two releases, given as `OLD,NEW`")
	migrate := flag.String("migrate", "", "migrate a provider with this `schema`, and compare the SDKs")
	installed := flag.String("install", "", "install this `schema`, which is digitalocean's, with \"only: used\", and compile a small program")
	var use usage
	flag.StringVar(&use.schema, "use", "", "measure what this `schema`'s SDKs cost their users")
	flag.StringVar(&use.imported, "import", "", "with -use: the `module.Resource` that Python loads")
	flag.StringVar(&use.subset, "subset", "", "with -use: the `module.Resource` to make a subset of, whose module is also compiled")
	flag.Parse()

	if b.root, err = os.Getwd(); err != nil {
		return err
	}
	if b.self, err = os.Executable(); err != nil {
		return err
	}
	if b.refs != "" {
		if b.refs, err = filepath.Abs(b.refs); err != nil {
			return err
		}
	}
	if b.work, err = os.MkdirTemp("", "sdkforge-bench"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.work)) }()
	fmt.Printf("%s/%s, %d processors, %s\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version())

	for _, part := range []struct {
		wanted  bool
		measure func() error
	}{
		{flag.NArg() > 0 && *set != "", func() error { return b.generators(flag.Args(), []string{*set}) }},
		{*others != "", func() error { return b.generators([]string{*others}, otherSets()) }},
		{*commands != "", func() error { return b.commands(strings.Split(*commands, ",")) }},
		{*migrate != "", func() error { return b.migration(*migrate) }},
		{*growth > 0, func() error { return b.growth(*growth) }},
		{*compile != "", func() error { return b.compile(*compile) }},
		{*review != "", func() error { return b.review(strings.Split(*review, ",")) }},
		{*scale > 0, func() error { return b.scaling(*scale) }},
		{use.schema != "", func() error { return b.usage(use) }},
		{*installed != "", func() error { return b.installed(*installed) }},
	} {
		if part.wanted {
			if err := part.measure(); err != nil {
				return err
			}
		}
	}
	return nil
}

// table prints a heading and the columns' names. Rows are lines with tabs; Flush prints them.
func table(heading, columns string) *tabwriter.Writer {
	fmt.Printf("\n%s\n", heading)
	w := tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)
	fmt.Fprintln(w, columns)
	return w
}

// folder returns the name of a folder that does not exist yet.
func (b *bench) folder() (string, error) {
	dir, err := os.MkdirTemp(b.work, "")
	return filepath.Join(dir, "sdk"), err
}

// plain returns a schema's file, unpacked if need be, so that no generator is charged for that.
func (b *bench) plain(schema string) (string, error) {
	name, zipped := strings.CutSuffix(schema, ".gz")
	if !zipped {
		return filepath.Abs(schema)
	}
	in, err := os.Open(schema)
	if err != nil {
		return "", err
	}
	defer in.Close()
	unzipped, err := gzip.NewReader(in)
	if err != nil {
		return "", err
	}
	out, err := os.Create(filepath.Join(b.work, filepath.Base(name)))
	if err != nil {
		return "", err
	}
	_, err = io.Copy(out, unzipped)
	return out.Name(), errors.Join(err, out.Close())
}

//go:build unix

package main

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/sdkforge/sdkforge/gen"
)

// generators compares the generators on each schema, for each set of languages.
func (b *bench) generators(schemas, sets []string) error {
	w := table("Generating", "schema\tlanguages\tPulumi\tsdkforge\tfaster\tby CPU\tfloor\tover floor\tPulumi's peak\tour peak\tshare")
	for _, schema := range schemas {
		for _, set := range sets {
			ours, dir, err := b.generateOurs(schema, set)
			if err != nil {
				return err
			}
			least, err := b.measureFloor(schema, dir)
			if err != nil {
				return err
			}
			theirs, err := b.generateTheirs(schema, set)
			if err != nil {
				return err
			}
			fmt.Fprintf(w, "%s\t%s\t%.2f s\t%.3f s\t%.0fx\t%.0fx\t%.3f s\t%.1fx\t%.0f MB\t%.0f MB\t%.0f%%\n", filepath.Base(schema), set,
				theirs.wall, ours.wall, theirs.wall/ours.wall, theirs.cpu/ours.cpu, least.wall, ours.wall/least.wall,
				theirs.peak, ours.peak, 100*ours.peak/theirs.peak)
		}
	}
	return w.Flush()
}

// defaultSet returns the default languages, as --language takes them.
func defaultSet() string {
	var names []string
	for _, language := range gen.Languages() {
		if language.Default {
			names = append(names, language.Name)
		}
	}
	return strings.Join(names, ",")
}

// generateOurs returns the cost of generating a set of languages, and the folder of one run.
func (b *bench) generateOurs(schema, set string) (c cost, dir string, err error) {
	file, err := b.plain(schema)
	if err != nil {
		return cost{}, "", err
	}
	c, dir, err = b.intoEmpty("sdkforge", "generate", file, "--refs="+b.refs, "--language", set, "-o")
	b.ours[choice{schema, set}] = dir
	return c, dir, err
}

// generateTheirs runs Pulumi's generators, once each and one after the other, as a provider's
// Makefile does. The times add up, and the memory is that of the hungriest.
func (b *bench) generateTheirs(schema, set string) (total cost, err error) {
	file, err := b.plain(schema)
	if err != nil {
		return cost{}, err
	}
	chosen, err := gen.Options{Languages: strings.Split(set, ",")}.Chosen()
	if err != nil {
		return cost{}, err
	}
	if b.theirs[schema] == "" {
		if b.theirs[schema], err = b.folder(); err != nil {
			return cost{}, err
		}
	}
	for _, language := range chosen {
		c, measured := b.theirCosts[choice{schema, language.Name}]
		if !measured {
			if c, err = b.reference(file, language.Name, b.theirs[schema]); err != nil {
				return cost{}, err
			}
			b.theirCosts[choice{schema, language.Name}] = c
		}
		total.wall, total.cpu, total.peak = total.wall+c.wall, total.cpu+c.cpu, max(total.peak, c.peak)
	}
	return total, nil
}

// reference runs one of Pulumi's generators. It may have to be built, so it is first run on a small schema.
func (b *bench) reference(file, language, out string) (cost, error) {
	run := func(file, out string) (cost, error) {
		return b.measure("", "sdkforge-parity", "reference", file, "--refs="+b.refs, "--language", language, "-o", out)
	}
	scratch, err := b.folder()
	if err == nil {
		_, err = run(filepath.Join(b.root, "schema", "schema.json"), scratch)
	}
	if err != nil {
		return cost{}, err
	}
	return run(file, out)
}

// otherSets returns each language by itself, and then all of them.
func otherSets() (sets []string) {
	for _, language := range gen.Languages() {
		sets = append(sets, language.Name)
	}
	return append(sets, "all")
}

//go:build unix

package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
)

// compile measures what a schema's SDKs cost to compile, in the languages whose packages are published compiled.
func (b *bench) compile(schema string) error {
	w := table("Compiling the SDKs of "+filepath.Base(schema), "language\tPulumi's, CPU\tours\tratio")
	for _, language := range []struct {
		name    string
		prepare func(dir string) (compile func() (cost, error), err error)
	}{{"java", b.javaCompiler}, {"dotnet", b.dotnetCompiler}} {
		_, dir, oursErr := b.generateOurs(schema, language.name)
		_, theirsErr := b.generateTheirs(schema, language.name)
		if err := errors.Join(oursErr, theirsErr); err != nil {
			return err
		}
		theirs, ours, err := b.inTurns(language.prepare, filepath.Join(b.theirs[schema], language.name), filepath.Join(dir, language.name))
		if err != nil {
			return err
		}
		fmt.Fprintf(w, "%s\t%.1f s\t%.1f s\t%.2fx\n", language.name, theirs.cpu, ours.cpu, theirs.cpu/ours.cpu)
	}
	return w.Flush()
}

// inTurns compiles two SDKs, and returns the median cost of each by CPU time. They take turns, so that both meet the same drift.
func (b *bench) inTurns(prepare func(sdk string) (func() (cost, error), error), theirSDK, ourSDK string) (theirs, ours cost, err error) {
	compileTheirs, theirsErr := prepare(theirSDK)
	compileOurs, oursErr := prepare(ourSDK)
	if err := errors.Join(oursErr, theirsErr); err != nil {
		return cost{}, cost{}, err
	}
	var costs [2][]cost
	for range max(b.runs, 1) {
		for side, compile := range []func() (cost, error){compileTheirs, compileOurs} {
			c, err := compile()
			if err != nil {
				return cost{}, cost{}, err
			}
			costs[side] = append(costs[side], c)
		}
	}
	byCPU := func(a, b cost) int { return cmp.Compare(a.cpu, b.cpu) }
	return middle(costs[0], byCPU), middle(costs[1], byCPU), nil
}

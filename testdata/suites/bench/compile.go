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
		compileTheirs, theirsErr := language.prepare(filepath.Join(b.theirs[schema], language.name))
		compileOurs, oursErr := language.prepare(filepath.Join(dir, language.name))
		if err := errors.Join(oursErr, theirsErr); err != nil {
			return err
		}
		// The sides take turns, so that both meet the same drift.
		var seconds [2][]float64
		for range max(b.runs, 1) {
			for side, compile := range []func() (cost, error){compileTheirs, compileOurs} {
				c, err := compile()
				if err != nil {
					return err
				}
				seconds[side] = append(seconds[side], c.cpu)
			}
		}
		theirs, ours := middle(seconds[0], cmp.Compare), middle(seconds[1], cmp.Compare)
		fmt.Fprintf(w, "%s\t%.1f s\t%.1f s\t%.2fx\n", language.name, theirs, ours, theirs/ours)
	}
	return w.Flush()
}

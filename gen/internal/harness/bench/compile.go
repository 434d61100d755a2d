//go:build unix

package main

import (
	"errors"
	"fmt"
	"path/filepath"
)

// compile measures what a schema's SDKs cost to compile, in the languages whose packages are published compiled.
func (b *bench) compile(schema string) error {
	w := table("Compiling the SDKs of "+filepath.Base(schema), "language\tPulumi's, CPU\tours\tratio")
	for _, language := range []struct {
		name    string
		compile func(dir string) (cost, error)
	}{{"java", b.compileJava}, {"dotnet", b.compileDotnet}} {
		_, dir, oursErr := b.generateOurs(schema, language.name)
		_, theirsErr := b.generateTheirs(schema, language.name)
		if err := errors.Join(oursErr, theirsErr); err != nil {
			return err
		}
		theirs, theirsErr := language.compile(filepath.Join(b.theirs[schema], language.name))
		ours, oursErr := language.compile(filepath.Join(dir, language.name))
		if err := errors.Join(oursErr, theirsErr); err != nil {
			return err
		}
		fmt.Fprintf(w, "%s\t%.1f s\t%.1f s\t%.2fx\n", language.name, theirs.cpu, ours.cpu, theirs.cpu/ours.cpu)
	}
	return w.Flush()
}

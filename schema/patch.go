package schema

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
)

// For returns the package as one language sees it: with that language's patch applied, or else p itself.
func (p *Package) For(language string) *Package {
	if p != nil && p.patched[language] != nil {
		return p.patched[language]
	}
	return p
}

// A Patch is a JSON Patch (RFC 6902), in JSON or YAML.
type Patch struct {
	// Language is the one that it is for, among [Options.Patches].
	Language string
	// Name is what diagnostics call it.
	Name string
	Text []byte
}

// addPatches is the last step of loading. The patches' warnings join the package's.
func (p *Package) addPatches(patches []Patch) error {
	p.patched = map[string]*Package{}
	for _, patch := range patches {
		patched, err := p.apply(patch)
		if err != nil {
			return err
		}
		p.patched[patch.Language], p.Warnings = patched, append(p.Warnings, patched.Warnings...)
	}
	return nil
}

// apply returns another package, which is p as a patch changes it, and which has only the warnings that p lacks.
// Its positions lead to the patch for what that wrote, and otherwise to the schema. The error is a [Diagnostics].
func (p *Package) apply(patch Patch) (*Package, error) {
	src, err := readSource(patch.Name, bytes.NewReader(patch.Text), int64(len(patch.Text)))
	if err != nil {
		return nil, err
	}
	patched, problems := p.source.patchedBy(src)
	if problems != nil {
		return nil, problems
	}
	opts := p.options
	opts.Patches = nil
	pkg, err := load(patched, opts)
	problems, _ = errors.AsType[Diagnostics](err)
	if err == nil {
		if problems = pkg.Warnings; pkg.Name != p.Name || pkg.Version != p.Version {
			problems.Errorf(src.pos(0), "a patch cannot change the package's name or version")
		}
	}
	known := map[Diagnostic]bool{}
	for _, d := range p.Warnings {
		known[d] = true
	}
	problems = slices.DeleteFunc(problems, func(d Diagnostic) bool { return known[d] })
	for i, d := range problems {
		if d.Pos.src != src {
			problems[i].Message += fmt.Sprintf(", once %s is applied", patch.Name)
		}
	}
	if problems.HasErrors() {
		return nil, problems
	}
	pkg.Warnings, p.Errors = problems, append(p.Errors, pkg.Errors...).Sorted()
	return pkg, nil
}

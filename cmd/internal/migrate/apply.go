package migrate

import (
	"fmt"
	"slices"

	"github.com/sdkforge/sdkforge/gen/atomicfile"
)

// Apply writes the project file and the pipeline, moves the hand-written files, and calls generate
// to write the SDKs. If any of that fails, it puts back what it has changed, as generate has to.
func (p *Plan) Apply(generate func() error) error {
	var batch atomicfile.Batch
	gone := slices.Clone(p.copies)
	for _, m := range p.moves {
		gone = append(gone, m.from)
	}
	err := p.change(&batch, gone)
	if err == nil {
		err = generate()
	}
	if err != nil {
		if failure := batch.Undo(); failure != nil {
			return fmt.Errorf("%w\n  some files could not be put back, which \"git stash --include-untracked\" does: %w", err, failure)
		}
		return fmt.Errorf("%w\n  the switch was undone", err)
	}
	return batch.Commit()
}

// change removes nothing until everything is written, so that not even a kill loses a file.
func (p *Plan) change(batch *atomicfile.Batch, gone []string) error {
	for _, m := range p.moves {
		if err := batch.Write(m.to, []byte(m.text), m.mode); err != nil {
			return err
		}
	}
	for _, f := range p.files {
		if err := batch.Write(f.path, []byte(f.text), 0o666); err != nil {
			return err
		}
	}
	for _, name := range gone {
		if err := batch.RemoveBelow(p.scopeOf(name), name); err != nil {
			return err
		}
	}
	return nil
}

package main

import (
	"context"
	"errors"
	"sync"

	"github.com/sdkforge/sdkforge/cmd/internal/revision"
	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/plugin"
	"github.com/sdkforge/sdkforge/gen/project"
	"github.com/sdkforge/sdkforge/schema"
)

// A side is one of the two versions in a comparison. One that is in a revision is built as that revision would build it.
type side struct {
	gen.Side
	// arg names its schema.
	arg string
	// note is a sentence for the user, or empty.
	note string
	// err says why it has no package. It has neither if git shows that the schema was added.
	err error
	// checkout holds the copies that Options name. It may be nil.
	checkout *revision.Checkout
}

func (sd *side) close() {
	if sd.checkout != nil {
		_ = sd.checkout.Close() // What is left of a temporary folder changes no result.
	}
}

// isUnreadable reports a side that is there, and at fault itself. Whoever runs the command can mend any other error.
func (sd *side) isUnreadable() bool {
	if problems, ok := errors.AsType[schema.Diagnostics](sd.err); ok {
		return !problems.Has(schema.NoFile) && !problems.Has(schema.OtherPackage)
	}
	_, isBroken := errors.AsType[project.BrokenError](sd.err)
	return isBroken
}

// withSides loads the two sides that the arguments name, reports the new one's warnings, and calls use unless that has an error.
// With salvage, the old schema may have errors.
func (s *settings) withSides(ctx context.Context, console *console, args []string, salvage bool, use func(before, after *side) error) error {
	oldArg, newArg, err := s.sideArgs(ctx, args)
	if err != nil {
		return err
	}
	if oldArg == "-" && newArg == "-" {
		return errors.New("only one of the two schemas can come from standard input")
	}
	before, after, forOld := &side{arg: oldArg}, &side{arg: newArg}, *s
	defer before.close()
	defer after.close()
	beforeComparing()
	var wg sync.WaitGroup
	forOld.Salvage = salvage
	wg.Go(func() { before.err = forOld.loadSide(ctx, before, newArg) })
	after.err = s.loadSide(ctx, after, "")
	if wg.Wait(); after.err != nil {
		return after.err
	}
	console.report(after.Package.Warnings)
	if before.note != "" {
		console.summarize("%s", before.note)
	}
	return use(before, after)
}

// loadSide fills in a side. newArg is empty for the new one.
func (s *settings) loadSide(ctx context.Context, sd *side, newArg string) (err error) {
	rev, path, inRevision := splitRevision(sd.arg)
	if sd.Options = s.Options; !inRevision {
		sd.Package, err = s.read(ctx, sd.arg)
		return err
	}
	then, err := s.at(ctx, rev, path)
	if err != nil {
		return err
	}
	sd.Options, sd.checkout = then.Options, then.checkout
	old, err := then.readInRevision(ctx, rev, path, newArg)
	if sd.note = old.Note; err != nil || old.Added {
		return err
	}
	sd.Package, err = then.parseInRevision(ctx, s, old.Name, old.Contents)
	return err
}

// readInRevision returns a revision's schema. If path is empty, that is the one that its project file names.
func (s *settings) readInRevision(ctx context.Context, rev, path, newArg string) (old revision.Old, err error) {
	if path == "" && newArg != "" {
		name := newArg
		if s.File != nil && s.File.Schema != "" {
			name = s.File.Schema
			if source, ok := plugin.Parse(name); ok {
				old.Contents, err = source.Schema(ctx)
				return revision.Old{Name: name, Contents: old.Contents}, err
			}
		}
		if path, err = pathAt(rev, name); err != nil {
			return old, err
		}
	}
	if newArg != "" {
		return revision.ReadOld(ctx, rev, path, newArg)
	}
	old.Contents, err = revision.Read(ctx, rev, path)
	return revision.Old{Name: rev + ":" + path, Contents: old.Contents}, err
}

// parseInRevision loads a revision's schema with that revision's settings, and falls back on today's for what it did not commit.
func (s *settings) parseInRevision(ctx context.Context, today *settings, name string, contents []byte) (*schema.Package, error) {
	opts, err := s.LoadOptions(ctx)
	if err != nil {
		return nil, err
	}
	// Nothing is fetched into a copy, where it would be lost.
	opts.Fetcher, opts.AllowUndefined = nil, opts.AllowUndefined || today.Overlays != ""
	pkg, err := schema.Parse(name, contents, opts)
	if problems, _ := errors.AsType[schema.Diagnostics](err); problems.Has(schema.OtherPackage) && today.Refs != "" {
		opts.Refs, opts.Fetcher = today.Refs, today.Fetcher
		pkg, err = schema.Parse(name, contents, opts)
	}
	if err == nil && opts.Salvage && len(pkg.Undefined) > 0 && len(pkg.Errors) == 0 {
		// A type that the revision's overlays did not supply was an error, which a change can repair.
		if _, refusal := gen.Generate(pkg, s.Options); refusal != nil {
			opts.AllowUndefined = false
			return schema.Parse(name, contents, opts)
		}
	}
	return pkg, err
}

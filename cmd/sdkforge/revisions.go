package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/sdkforge/sdkforge/cmd/internal/revision"
	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/project"
)

// withFilesOf returns today's settings with the project file, the patches and the keep file of the revision in REV:PATH.
func (s *settings) withFilesOf(ctx context.Context, rev, path string) (then *settings, err error) {
	then = new(*s)
	then.File, then.Keep = nil, s.given.Keep
	if then.checkout, err = revision.Open(ctx, rev, path); err != nil {
		return nil, explainPlugin(rev, err)
	}
	if then.ReadFile = then.checkout.ReadFile; isOn(s.cmd, "no-config") {
		return then, nil
	}
	name := cmp.Or(s.cmd.Flag("config").Value.String(), project.Name)
	_, text, err := then.ReadFile(ctx, name)
	if errors.Is(err, fs.ErrNotExist) {
		return then, nil
	} else if err != nil {
		return nil, err
	}
	if then.File, err = project.Parse(name, text); err != nil {
		return nil, project.BrokenError{Err: fmt.Errorf("the revision's %w", err)}
	}
	then.Keep = cmp.Or(then.Keep, then.File.Keep)
	return then, nil
}

// at returns the settings with which a revision would build its SDKs, given today's flags. The caller has to close their checkout.
func (s *settings) at(ctx context.Context, rev, path string) (*settings, error) {
	then, err := s.withFilesOf(ctx, rev, path)
	if err != nil {
		return nil, err
	}
	if then.File != nil {
		then.Options, then.Refs, then.Out = s.given.Options, s.given.Refs, s.given.Out
		then.useProject()
	} else {
		// The revision was built with flags that nobody has recorded, or by another generator. Today's keys
		// say best what it shipped, but for those that take something away: they have to show as a change.
		then.Only, then.NoNestedSecrets, then.PrivateOverlays = s.given.Only, s.given.NoNestedSecrets, nil
		// In the change that migrates a repository, min-pulumi describes what the other generator shipped.
		if slices.ContainsFunc(gen.Languages(), func(l gen.Language) bool { return then.commits(ctx, l) }) {
			then.MinPulumi = s.given.MinPulumi
		}
	}
	if !then.namesLanguages() {
		then.Languages = s.languagesAt(ctx, then)
	}
	for _, name := range []*string{&then.Overlays, &then.Refs, &then.Readme, &then.License} {
		copied, err := then.checkout.Copy(ctx, *name)
		if err != nil {
			return nil, errors.Join(err, then.checkout.Close())
		}
		// What the revision's own project file names was there then. If it was never committed, today's has to do.
		if _, err := os.Stat(*name); copied != "" || err != nil || then.File == nil || !then.File.Names(*name) {
			*name = copied
		}
	}
	return then, nil
}

// commits reports whether a revision has an SDK of ours in a language, or its snapshot.
func (s *settings) commits(ctx context.Context, l gen.Language) bool {
	return s.checkout.Tracks(ctx, filepath.Join(s.Out, l.Manifest())) || s.Snapshot != "" && s.checkout.Tracks(ctx, filepath.Join(s.Snapshot, l.SnapshotMark()))
}

// languagesAt returns those of a revision that names none.
func (s *settings) languagesAt(ctx context.Context, then *settings) []string {
	isCommitted := func(l gen.Language) bool { return then.commits(ctx, l) }
	if then.File != nil && s.namesLanguages() {
		return project.DefaultLanguages(isCommitted)
	}
	// Many repositories commit few SDKs or none, so a language that is there today is taken to have been there then.
	names := slices.Clone(s.Languages)
	for _, l := range gen.Languages() {
		if !slices.Contains(names, l.Name) && isCommitted(l) {
			names = append(names, l.Name)
		}
	}
	return names
}

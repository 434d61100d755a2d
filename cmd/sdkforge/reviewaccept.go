package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/spf13/cobra"

	"github.com/sdkforge/sdkforge/cmd/internal/revision"
	"github.com/sdkforge/sdkforge/gen/project"
	"github.com/sdkforge/sdkforge/gen/review"
	"github.com/sdkforge/sdkforge/schema/diagnose"
	"github.com/sdkforge/sdkforge/schema/input"
)

// An acceptList is the file of accepted changes.
type acceptList struct {
	name    string
	data    []byte
	entries []review.Acceptance
}

func (r *reviewer) addAcceptFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&r.acceptFile, "accept", "", "a `file` with the ids of accepted findings, and the reasons (default "+project.AcceptName+", if there is one)")
	cmd.Flags().BoolVar(&r.updateAccept, "update-accept", false, "add the findings that fail the gate to the accept list, and drop its stale entries")
	cmd.Flags().StringVar(&r.reason, "reason", "", "the `text` that --update-accept gives each new entry")
}

func (r *reviewer) readAcceptList() (*acceptList, error) {
	list, isFlag := &acceptList{name: cmp.Or(r.acceptFile, r.keys().Accept, r.File.Beside(project.AcceptName))}, r.cmd.Flag("accept").Changed
	switch {
	case isFlag && r.acceptFile == "":
		return nil, errors.New("--accept is empty")
	case r.updateAccept && r.reason == "":
		return nil, errors.New("--update-accept needs a --reason, for whoever reads the list later")
	case !r.updateAccept && r.cmd.Flag("reason").Changed:
		return nil, errors.New("--reason goes with --update-accept")
	}
	// A project can name its list before the first change is accepted.
	data, err := input.List.ReadFile(list.name)
	if err != nil && (!errors.Is(err, fs.ErrNotExist) || isFlag && !r.updateAccept) {
		return nil, fmt.Errorf("reading the accept list: %w", err)
	}
	return list, list.set(data)
}

func (l *acceptList) set(data []byte) (err error) {
	l.data = data
	l.entries, err = review.ParseAccepted(l.name, data)
	return err
}

// markMerged returns the entries, and marks those that need match no change any more.
// If the old schema is in a revision, they are the ones that the list had there. Otherwise there is no telling,
// and they are the ones with a level: --update-accept wrote them, so they are no slips of the hand.
func (l *acceptList) markMerged(ctx context.Context, oldArg string) []review.Acceptance {
	if len(l.entries) == 0 {
		return nil
	}
	rev, _, inGit := splitRevision(oldArg)
	merged := map[string]bool{}
	if inGit {
		// A list that the revision lacks, or that cannot be read there, only means more warnings.
		data, _ := revision.Read(ctx, rev, revision.Path(l.name))
		then, _ := review.ParseAccepted(l.name, data)
		for _, entry := range then {
			merged[entry.ID] = true
		}
	}
	entries := slices.Clone(l.entries)
	for i, entry := range entries {
		entries[i].Merged = merged[entry.ID] || !inGit && entry.Level != ""
	}
	return entries
}

// update writes the list so that it accepts what fails the report's gate.
func (r *reviewer) update(ctx context.Context, list *acceptList, report *review.Report) error {
	// An entry that matches nothing in a part of the review may well match something in the whole.
	isWhole := !r.cmd.Flag("only").Changed && !r.cmd.Flag("language").Changed
	var update review.AcceptUpdate
	err := r.console.rewrite(ctx, list.name, func(data []byte) (_ []byte, err error) {
		// So may one that another run has added since this one began.
		update, err = report.UpdateAccepted(list.name, data, r.reason, isWhole && slices.Equal(data, list.data))
		return update.List, err
	})
	if err != nil {
		return fmt.Errorf("updating the accept list: %w", err)
	}
	if update.Added+len(update.Dropped) == 0 {
		r.console.summarize("%s is up to date", list.name)
		return list.set(update.List)
	}
	noun := "change"
	if r.failOn == nil {
		noun = "finding"
	}
	for _, entry := range update.Dropped {
		r.console.summarize("%s: dropped %s, which matches no %s: %q", list.name, entry.ID, noun, entry.Reason)
	}
	r.console.summarize("%s: accepted %s", list.name, diagnose.Count(update.Added, noun))
	return list.set(update.List)
}

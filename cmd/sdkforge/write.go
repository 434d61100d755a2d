package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/atomicfile"
	"github.com/sdkforge/sdkforge/gen/dirlock"
	"github.com/sdkforge/sdkforge/gen/project"
	"github.com/sdkforge/sdkforge/schema/diagnose"
	"github.com/sdkforge/sdkforge/schema/input"
)

// write brings a project's folders up to date, and names each file of which the user has to hear.
func (c *console) write(ctx context.Context, sdks *gen.SDKs, p *project.Project) (summary gen.Summary, err error) {
	var snapshot []gen.Change
	sdks.Progress = c.progress
	err = c.change(ctx, func() (changed string, err error) {
		if summary, snapshot, err = p.Write(ctx, sdks); summary.Written+summary.Removed > 0 {
			changed = fmt.Sprintf("%s is complete, with %s written and %d removed; ", p.Out, diagnose.Count(summary.Written, "file"), summary.Removed)
		}
		return strings.TrimSuffix(changed+snapshotWritten(p.Snapshot, snapshot, err), "; "), err
	})
	if c.note(summary.Noted, p.Out); err == nil && len(snapshot) > 0 {
		c.summarize("the API in %s has changed: %s", p.Snapshot, countWritten(snapshot))
	}
	return summary, err
}

var verbs = map[gen.Action]string{gen.Keep: "kept", gen.Replace: "replaced", gen.SetAside: "replaced", gen.Remove: "removed"}

// note prints a line for each file. A switch from Pulumi's generator supersedes thousands, so those
// get one line for each folder, and come first: what the user may have to act on stays in sight.
func (c *console) note(noted []gen.Entry, out string) {
	superseded := map[string][]string{}
	for _, e := range noted {
		if dir, name := path.Split(e.Path); e.Superseded && !e.Saved {
			superseded[dir] = append(superseded[dir], name)
		}
	}
	for _, dir := range slices.Sorted(maps.Keys(superseded)) {
		c.summarize("removed from %s, as Pulumi's files that ours supersede: %s", filepath.Join(out, dir), strings.Join(superseded[dir], ", "))
	}
	for _, e := range noted {
		if !e.Superseded || e.Saved {
			c.summarize("%s %s: %s", verbs[e.Action], filepath.Join(out, e.Path), e.Note)
		}
	}
}

// rewrite replaces a file with what edit makes of it. A missing file counts as empty.
// Runs take turns from the reading to the writing, so that none undoes what another has added.
func (c *console) rewrite(ctx context.Context, name string, edit func([]byte) ([]byte, error)) error {
	target, err := filepath.EvalSymlinks(name)
	if err != nil {
		target = name
	}
	if err := os.MkdirAll(filepath.Dir(target), 0o777); err != nil {
		return err
	}
	unlock, err := dirlock.Lock(ctx, filepath.Dir(target))
	if err != nil {
		return err
	}
	defer unlock()
	data, err := input.List.ReadFile(name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	edited, err := edit(data)
	if err != nil || bytes.Equal(edited, data) {
		return err
	}
	// No later run could read it.
	if err := input.List.Check("the new "+name, int64(len(edited))); err != nil {
		return err
	}
	return c.change(ctx, func() (string, error) {
		if err := atomicfile.Write(name, edited); err != nil {
			return "", err
		}
		return "updated " + name, nil
	})
}

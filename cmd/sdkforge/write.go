package main

import (
	"context"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/schema/diagnose"
)

// write brings an output folder up to date, and names each file of which the user has to hear.
func (c *console) write(ctx context.Context, sdks *gen.SDKs, out string) (summary gen.Summary, err error) {
	sdks.Progress = c.progress
	err = c.change(ctx, func() (changed string, err error) {
		if summary, err = sdks.Write(ctx, out); summary.Written+summary.Removed > 0 {
			changed = fmt.Sprintf("%s is complete, with %s written and %d removed", out, diagnose.Count(summary.Written, "file"), summary.Removed)
		}
		return changed, err
	})
	c.note(summary.Noted, out)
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

package main

import (
	"context"
	"fmt"

	"github.com/sdkforge/sdkforge/gen/review"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/schema/diagnose"
)

// fix adds to the keep file what avoids breaks, and returns the report of what then ships.
func (r *reviewer) fix(ctx context.Context, report *review.Report) (*review.Report, error) {
	entries, fixed := report.Fix()
	if len(entries) == 0 {
		r.console.summarize("--fix has nothing to add to %s", r.KeepPath())
		return report, nil
	}
	err := r.console.rewrite(ctx, r.KeepPath(), func(data []byte) ([]byte, error) {
		keep, err := schema.ParseKeep(r.KeepPath(), data)
		if err != nil {
			return nil, err
		}
		return keep.Text(entries...), nil
	})
	if err != nil {
		return nil, fmt.Errorf("writing the keep file: %w", err)
	}
	r.console.summarize(`%s: added %s; run "sdkforge generate", and commit the file`, r.KeepPath(), diagnose.Count(len(report.Keep), "line"))
	return fixed, nil
}

package project

import (
	"context"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/clone"
	"github.com/sdkforge/sdkforge/gen/stamp"
)

// A Report says how a project's folders differ from a fresh run.
type Report struct {
	// SDKs and Snapshot are the changes to [Project.Out] and to [Project.Snapshot].
	SDKs, Snapshot []gen.Change
	// Uncommitted are the files and folders that were not there to compare, since git ignores them and a build generates them.
	Uncommitted []string
}

// UpToDate reports whether nothing differs.
func (r Report) UpToDate() bool { return len(r.SDKs)+len(r.Snapshot) == 0 }

// Check is "sdkforge check": it compares the project's folders with SDKs that were generated with its options, and writes nothing.
func (p *Project) Check(ctx context.Context, sdks *gen.SDKs) (Report, error) {
	changes, err := sdks.Check(ctx, p.Out)
	if err != nil {
		return Report{}, err
	}
	return p.report(ctx, sdks, changes)
}

// CheckIgnoringVersion is "sdkforge check --ignore-version".
func (p *Project) CheckIgnoringVersion(ctx context.Context, sdks *gen.SDKs) (Report, error) {
	changes, err := stamp.CheckIgnoringVersion(ctx, sdks.Package(), p.Settled(), p.Out)
	if err != nil {
		return Report{}, err
	}
	return p.report(ctx, sdks, changes)
}

func (p *Project) report(ctx context.Context, sdks *gen.SDKs, changes []gen.Change) (r Report, err error) {
	r.SDKs, r.Uncommitted, err = clone.WithoutUncommitted(ctx, sdks.Package(), p.Settled(), p.Out, p.Snapshot != "", changes)
	if err == nil && p.Snapshot != "" {
		r.Snapshot, err = p.SnapshotOf(sdks).Check(ctx, p.Snapshot)
	}
	return r, err
}

// Write is "sdkforge generate". It also returns the changes to the snapshot, if the project keeps one.
func (p *Project) Write(ctx context.Context, sdks *gen.SDKs) (gen.Summary, []gen.Change, error) {
	if p.Snapshot != "" {
		return p.SnapshotOf(sdks).WriteWithSDKs(ctx, p.Snapshot, p.Out)
	}
	summary, err := sdks.Write(ctx, p.Out)
	return summary, nil, err
}

// SnapshotOf returns the snapshot of the project's SDKs.
func (p *Project) SnapshotOf(sdks *gen.SDKs) *gen.Snapshot {
	snapshot := sdks.Snapshot()
	snapshot.Whole = !p.SomeLanguages
	return snapshot
}

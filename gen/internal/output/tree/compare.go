package tree

import (
	"bytes"
	"context"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/output/unidiff"
	"github.com/sdkforge/sdkforge/gen/internal/plan"
)

// A Change is a difference in one file.
type Change struct {
	// Path starts with the language's folder.
	Path string
	// Kind is "added", "removed" or "modified".
	Kind string
	unidiff.Patch
}

// The kinds of change.
const (
	Added    = "added"
	Removed  = "removed"
	Modified = "modified"
)

// Check returns the changes that [Write] would make to dir, sorted by path.
// Only modified files come with a patch.
func Check(ctx context.Context, p *plan.Plan, dir string) ([]Change, error) {
	prefix := patchPrefix(dir)
	var mu sync.Mutex
	var changes []Change
	s, err := takeSurvey(ctx, dir, p, func(f *file, existing, wanted []byte) error {
		change := Change{Path: f.Path, Kind: Added}
		if f.exists {
			change = modified(prefix, f.Path, existing, wanted)
		}
		mu.Lock()
		defer mu.Unlock()
		changes = append(changes, change)
		return nil
	}, nil)
	if err != nil {
		return nil, err
	}
	for _, f := range s.files {
		if f.Action == Remove {
			changes = append(changes, Change{Path: f.Path, Kind: Removed})
		}
	}
	return tidy(changes), nil
}

// Compare returns the changes from one plan's files to another's, sorted by path, with patches
// for SDKs that were written to dir. A nil plan has no files.
func Compare(ctx context.Context, oldPlan, newPlan *plan.Plan, dir string) ([]Change, error) {
	type pair struct{ before, after backend.File }
	var pairs []pair
	index := map[string]int{}
	for i, file := range Files(oldPlan) {
		pairs, index[file.Path] = append(pairs, pair{before: file}), i
	}
	for _, file := range Files(newPlan) {
		if i, ok := index[file.Path]; ok {
			pairs[i].after = file
		} else {
			pairs = append(pairs, pair{after: file})
		}
	}
	prefix := patchPrefix(dir)
	changes := make([]Change, len(pairs))
	err := each(ctx, len(pairs), func(w *worker, i int) error {
		switch before, after := pairs[i].before, pairs[i].after; {
		case before.Print == nil:
			changes[i] = Change{after.Path, Added, unidiff.Added(path.Join(prefix, after.Path), w.print(after.Print))}
		case after.Print == nil:
			changes[i] = Change{before.Path, Removed, unidiff.Removed(path.Join(prefix, before.Path), w.print(before.Print))}
		default:
			w.buffer.Reset()
			w.buffer.Write(w.print(before.Print))
			changes[i] = modified(prefix, after.Path, w.buffer.Bytes(), w.print(after.Print))
		}
		return nil
	})
	return tidy(changes), err
}

// modified returns the zero Change if the contents are the same.
func modified(prefix, name string, before, after []byte) Change {
	if bytes.Equal(before, after) {
		return Change{}
	}
	return Change{name, Modified, unidiff.Modified(path.Join(prefix, name), before, after)}
}

func tidy(changes []Change) []Change {
	changes = slices.DeleteFunc(changes, func(c Change) bool { return c.Path == "" })
	slices.SortFunc(changes, func(a, b Change) int { return strings.Compare(a.Path, b.Path) })
	return changes
}

// patchPrefix returns dir as a patch has to name it to apply in the working directory.
// No patch can lead out of that, so for a folder elsewhere the patch applies inside the folder.
func patchPrefix(dir string) string {
	if cwd, err := os.Getwd(); err == nil && filepath.IsAbs(dir) {
		dir, _ = filepath.Rel(cwd, dir)
	}
	if !filepath.IsLocal(dir) {
		return ""
	}
	return filepath.ToSlash(dir)
}

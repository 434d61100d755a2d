package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/cmd/internal/plugin"
	"github.com/sdkforge/sdkforge/cmd/internal/project"
	"github.com/sdkforge/sdkforge/cmd/internal/revision"
	"github.com/sdkforge/sdkforge/gen/review"
	"github.com/sdkforge/sdkforge/schema"
)

// sides returns the arguments for the two schemas, with the project file's in place of those that are missing.
func (r *reviewer) sides(ctx context.Context, args []string) (oldArg, newArg string, err error) {
	switch {
	case len(args) == 2:
		oldArg, newArg = args[0], args[1]
	case r.project == nil:
		return "", "", usageError(r.cmd, fmt.Errorf(
			"%s takes 2 schemas, and got %d; with fewer it needs a %s, which \"sdkforge migrate\" writes", r.cmd.Name(), len(args), project.Name))
	case r.project.Schema == "":
		return "", "", r.project.Errorf(nil, "the key \"schema\" is missing\nadd it, or name both schemas on the command line")
	case len(args) == 1:
		oldArg, newArg = args[0], r.project.Schema
		if isSameFile(oldArg, newArg) {
			return "", "", fmt.Errorf("%s would be compared with itself\n  a single schema is the old one: leave it out, or write REV: for a revision", oldArg)
		}
	default:
		base, err := r.branchPoint(ctx)
		if err != nil {
			return "", "", err
		}
		oldArg, newArg = base+":", r.project.Schema
	}
	if rev, path, ok := revision.Split(oldArg); ok && path == "" {
		if _, isPlugin := plugin.Detect(newArg); isPlugin || newArg == "-" {
			return "", "", fmt.Errorf("%s is not a file that the revision %s could have\n  name the old schema, as a file or as plugin:NAME@VERSION", newArg, rev)
		}
		if _, path, ok = revision.Split(newArg); !ok {
			path = revisionPath(newArg)
		}
		oldArg += path
	}
	return oldArg, newArg, nil
}

func isSameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

// branchPoint returns the revision where the checkout left the base branch. Against that branch's
// tip, whatever has landed there since would count as removed.
func (r *reviewer) branchPoint(ctx context.Context) (string, error) {
	branches := []string{"origin/HEAD", "main", "master"}
	if base := r.keys().Base; strings.Contains(base, "...") {
		return base, nil
	} else if base != "" {
		branches = []string{base}
	}
	// tree is empty for a revision that git does not have.
	tree := func(rev string) string {
		id, _ := revision.Resolve(ctx, rev)
		return id
	}
	for _, branch := range branches {
		// A pipeline's checkout has only the remote's branch, and a person's own is often behind that.
		switch own, remote := tree(branch), "origin/"+branch; {
		case tree(remote) != "" && (own == "" || own == tree(branch+"..."+remote)):
			return remote + "...", nil
		case own != "":
			return branch + "...", nil
		}
	}
	if _, err := revision.Resolve(ctx, branches[0]); err != nil && len(branches) == 1 {
		return "", r.project.Errorf([]string{"review", "base"}, "%s", strings.ReplaceAll(err.Error(), "\n  ", "\n"))
	}
	return "", r.project.Errorf([]string{"review"}, "there is no base branch to compare with: git knows none of %s here\n"+
		"fetch it, or name it as \"base\" under \"review\"", strings.Join(branches, ", "))
}

// compare loads the two schemas, and reviews the change.
func (r *reviewer) compare(ctx context.Context, oldArg, newArg string) (*review.Report, error) {
	before, after, err := r.loadPair(ctx, r.console, oldArg, newArg)
	if problems, ok := errors.AsType[schema.Diagnostics](err); ok && after != nil && isRepairedBy(after, problems) {
		r.console.summarize("warning: %s is invalid, so nothing was compared", problems[0].Pos.File())
		return review.Repair(problems[0].Pos.File(), problems, after, r.Options)
	} else if err != nil {
		return nil, err
	}
	return review.Compare(before, after, r.Options)
}

// isRepairedBy reports whether problems are the faults of an old version of a package's own schema. Failing
// on those would block the change that mends them. Any other problem has to fail, or a review would pass
// that could have compared something: a wrong or unreadable file, or another package's schema that is missing.
func isRepairedBy(after *schema.Package, problems schema.Diagnostics) bool {
	return !slices.ContainsFunc(problems, func(d schema.Diagnostic) bool {
		return !d.Warning && (d.Package != after.Name || d.Code == schema.OtherPackage)
	})
}

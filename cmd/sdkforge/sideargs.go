package main

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/sdkforge/sdkforge/cmd/internal/revision"
	"github.com/sdkforge/sdkforge/gen/plugin"
	"github.com/sdkforge/sdkforge/gen/project"
)

// sideArgs returns the arguments for the two schemas of a comparison, with the project file's in place of those that are missing.
// If the new one is the project's, the old one may be "REV:", which is the schema that the project had then.
func (s *settings) sideArgs(ctx context.Context, args []string) (oldArg, newArg string, err error) {
	switch {
	case len(args) == 2:
		if rev, path, ok := revision.Split(args[0]); ok && path == "" {
			path, err = pathAt(rev, args[1])
			return rev + ":" + path, args[1], err
		}
		return args[0], args[1], nil
	case s.File == nil:
		return "", "", usageError(s.cmd, fmt.Errorf(
			"%s takes 2 schemas, and got %d; with fewer it needs a %s, which \"sdkforge migrate\" writes", s.cmd.Name(), len(args), project.Name))
	case s.File.Schema == "":
		return "", "", s.File.Errorf(nil, "the key \"schema\" is missing\nadd it, or name both schemas on the command line")
	case len(args) == 0:
		base, err := s.branchPoint(ctx)
		return base + ":", s.File.Schema, err
	case isSameFile(args[0], s.File.Schema):
		return "", "", fmt.Errorf("%s would be compared with itself\n  a single schema is the old one: leave it out, or write REV: for a revision", args[0])
	default:
		return args[0], s.File.Schema, nil
	}
}

// pathAt returns the PATH under which a revision would have the file that an argument names.
func pathAt(rev, arg string) (string, error) {
	if _, isPlugin := plugin.Detect(arg); isPlugin || arg == "-" {
		return "", fmt.Errorf("%s is not a file that the revision %s could have\n  name the old schema, as a file or as plugin:NAME@VERSION", arg, rev)
	}
	if _, path, ok := revision.Split(arg); ok {
		return path, nil
	}
	return revision.Path(arg), nil
}

func isSameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

// branchPoint returns the revision where the checkout left the base branch. Against that branch's
// tip, whatever has landed there since would count as removed.
func (s *settings) branchPoint(ctx context.Context) (string, error) {
	branches := []string{"origin/HEAD", "main", "master"}
	if base := s.File.Review.Base; strings.Contains(base, "...") {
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
		return "", s.File.Errorf([]string{"review", "base"}, "%s", strings.ReplaceAll(err.Error(), "\n  ", "\n"))
	}
	return "", s.File.Errorf([]string{"review"}, "there is no base branch to compare with: git knows none of %s here\n"+
		"fetch it, or name it as \"base\" under \"review\"", strings.Join(branches, ", "))
}

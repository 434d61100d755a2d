// Package revision reads the files that the commands' arguments name as REV:PATH.
package revision

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"unicode"
)

// Split takes an argument for REV:PATH only if no file has that name.
func Split(arg string) (rev, path string, ok bool) {
	rev, path, ok = strings.Cut(arg, ":")
	isDrive := len(rev) == 1 && unicode.IsLetter(rune(rev[0]))
	if _, err := os.Lstat(arg); err == nil || !ok || rev == "" || isDrive {
		return "", "", false
	}
	return rev, path, true
}

// Read returns a file from the current repository. As in git, path starts at the repository's
// root, unless it is absolute or starts with "./" or "../". rev is as for [Resolve].
//
// It reads what a checkout of that revision would hold: it follows symbolic links, enters
// submodules, and has Git LFS supply what a pointer stands for.
func Read(ctx context.Context, rev, path string) ([]byte, error) {
	at, err := locate(ctx, rev, path)
	if err != nil {
		return nil, err
	}
	contents, err := at.repo.read(ctx, at.tree, at.path)
	if errors.Is(err, errAbsent) {
		return nil, at.absent(ctx, "")
	}
	return contents, at.wrap(err)
}

// Resolve returns the id of the tree that a revision of the current repository has.
// As in "git diff", "A...B" is the merge base of A and B, and either defaults to HEAD.
func Resolve(ctx context.Context, rev string) (id string, err error) {
	repo, err := openRepository(ctx)
	if err != nil {
		return "", err
	}
	return repo.tree(ctx, rev)
}

// PathFromRoot returns a schema's path from the root of its repository, which is how an annotation
// has to name it. Outside a repository it is the path as it was given.
func PathFromRoot(ctx context.Context, arg string) string {
	if rev, path, ok := Split(arg); ok {
		if at, err := locate(ctx, rev, path); err == nil {
			return at.path
		}
		arg = path
	}
	if file, err := realPath(arg); err == nil {
		if prefix, err := (repository{root: filepath.Dir(file)}).line(ctx, "rev-parse", "--show-prefix"); err == nil {
			return prefix + filepath.Base(file)
		}
	}
	return filepath.ToSlash(filepath.Clean(arg))
}

// FolderFromRoot is [PathFromRoot] for a folder.
func FolderFromRoot(ctx context.Context, dir string) string {
	if prefix, err := (repository{root: dir}).line(ctx, "rev-parse", "--show-prefix"); err == nil {
		return prefix
	}
	return filepath.ToSlash(dir)
}

// A location is a REV:PATH whose revision exists. Its path may not.
type location struct {
	repo repository
	// rev and typed are the two halves of the argument.
	rev, typed string
	tree       string
	// path is clean, and starts at the repository's root.
	path string
}

func locate(ctx context.Context, rev, path string) (at location, err error) {
	at = location{rev: rev, typed: path}
	if at.repo, err = openRepository(ctx); err != nil {
		return at, fmt.Errorf("%s is not a file, and cannot be read as REV:PATH: %w", at, err)
	}
	if at.tree, err = at.repo.tree(ctx, rev); err != nil {
		if unknown, ok := errors.AsType[*unknownRevision](err); ok && unknown.onOrigin {
			err = fmt.Errorf("%w\n  did you mean %s:%s?", err, withOrigin(rev, unknown.name), path)
		}
		return at, at.wrap(err)
	}
	at.path, err = at.repo.pathOfArgument(path)
	return at, at.wrap(err)
}

func (at location) String() string { return at.rev + ":" + at.typed }

func (at location) wrap(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", at, err)
}

// withOrigin returns rev with "origin/" before the side of it that is name.
func withOrigin(rev, name string) string {
	if strings.HasSuffix(rev, "..."+name) {
		return strings.TrimSuffix(rev, name) + "origin/" + name
	}
	return "origin/" + rev
}

const deepen = "with actions/checkout, set fetch-depth: 0"

func (r repository) tree(ctx context.Context, rev string) (string, error) {
	left, right, isRange := strings.Cut(rev, "...")
	if !isRange {
		return r.peel(ctx, rev, "tree")
	}
	left, right = cmp.Or(left, "HEAD"), cmp.Or(right, "HEAD")
	a, errA := r.peel(ctx, left, "commit")
	b, errB := r.peel(ctx, right, "commit")
	if err := cmp.Or(errA, errB); err != nil {
		return "", err
	}
	base, err := r.line(ctx, "merge-base", a, b)
	switch {
	case err == nil:
		return r.peel(ctx, base, "tree")
	case r.isShallow(ctx):
		return "", fmt.Errorf("%s and %s have no merge base in this shallow clone\n  run \"git fetch --unshallow\"; %s", left, right, deepen)
	}
	return "", fmt.Errorf("%s and %s have no merge base", left, right)
}

// peel returns the id of the commit or the tree that one revision stands for.
func (r repository) peel(ctx context.Context, rev, kind string) (string, error) {
	id, err := r.line(ctx, "rev-parse", "--verify", "--quiet", "--end-of-options", rev+"^{"+kind+"}")
	if err == nil && !strings.HasPrefix(id, "^") { // "^main" is all that main does not have.
		return id, nil
	}
	_, err = r.line(ctx, "rev-parse", "--verify", "--quiet", "refs/remotes/origin/"+rev)
	return "", &unknownRevision{name: rev, onOrigin: err == nil, shallow: r.isShallow(ctx)}
}

func (r repository) isShallow(ctx context.Context) bool {
	answer, _ := r.line(ctx, "rev-parse", "--is-shallow-repository")
	return answer == "true"
}

type unknownRevision struct {
	name              string
	onOrigin, shallow bool
}

func (e *unknownRevision) Error() string {
	message := fmt.Sprintf("the repository has no revision %q", e.name)
	switch {
	case strings.Contains(e.name, ".."):
		return message + "\n  the merge base is written with three dots"
	case e.shallow && !e.onOrigin:
		return message + ", and it is a shallow clone\n  fetch that revision first; " + deepen
	}
	return message
}

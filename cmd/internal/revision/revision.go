// Package revision reads the files that the commands' arguments name as REV:PATH.
package revision

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// ErrNoSuchPath is wrapped in the error for a revision that exists and does not have the path.
var ErrNoSuchPath = errors.New("is not in that revision")

// Split takes an argument for REV:PATH only if no file has that name.
func Split(arg string) (rev, path string, ok bool) {
	rev, path, ok = strings.Cut(arg, ":")
	if _, err := os.Lstat(arg); err == nil || len(rev) < 2 { // One letter is a Windows drive.
		return "", "", false
	}
	return rev, path, ok
}

// Read returns a file from the current repository. As in git, path starts at the
// repository's root, unless it starts with "./" or "../".
func Read(ctx context.Context, rev, path string) ([]byte, error) {
	name := rev + ":" + path
	shallow, err := git(ctx, "rev-parse", "--is-shallow-repository")
	if err != nil {
		return nil, fmt.Errorf("%s is not a file, and cannot be read as REV:PATH: %w", name, err)
	}
	tree, err := git(ctx, "rev-parse", "--verify", "--quiet", "--end-of-options", rev+"^{tree}")
	if err != nil {
		return nil, unknownRevision(ctx, name, rev, shallow == "true")
	}
	blob, err := git(ctx, "rev-parse", "--verify", "--quiet", tree+":"+path)
	if err != nil {
		// Taking a path from the wrong folder for a new schema would let every break through.
		if _, err := git(ctx, "rev-parse", "--verify", "--quiet", tree+":./"+path); err == nil {
			return nil, fmt.Errorf("%s: a path starts at the repository's root; write %s:./%s for one that starts here", name, rev, path)
		}
		return nil, fmt.Errorf("%s %w", name, ErrNoSuchPath)
	}
	contents, err := gitOutput(ctx, "cat-file", "blob", blob)
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w", name, err)
	}
	return contents, nil
}

func unknownRevision(ctx context.Context, name, rev string, shallow bool) error {
	message := fmt.Sprintf("%s: the repository has no revision %q", name, rev)
	if _, err := git(ctx, "rev-parse", "--verify", "--quiet", "refs/remotes/origin/"+rev); err == nil {
		return fmt.Errorf("%s\n  did you mean origin/%s?", message, name)
	}
	if shallow {
		return fmt.Errorf("%s, and it is a shallow clone\n  fetch that revision first; with actions/checkout, set fetch-depth: 0", message)
	}
	return errors.New(message)
}

// PathFromRoot returns a schema's path from the root of its repository, which is how an annotation
// has to name it. Outside a repository it is the path as it was given.
func PathFromRoot(ctx context.Context, arg string) string {
	if _, path, ok := Split(arg); ok {
		if !strings.HasPrefix(path, "./") && !strings.HasPrefix(path, "../") {
			return path
		}
		arg = path
	}
	prefix, err := git(ctx, "-C", filepath.Dir(arg), "rev-parse", "--show-prefix")
	if err != nil {
		return filepath.ToSlash(filepath.Clean(arg))
	}
	return prefix + filepath.Base(arg)
}

// git runs a command that answers with one line.
func git(ctx context.Context, args ...string) (string, error) {
	out, err := gitOutput(ctx, args...)
	return string(bytes.TrimSpace(out)), err
}

func gitOutput(ctx context.Context, args ...string) ([]byte, error) {
	out, err := exec.CommandContext(ctx, "git", args...).Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && len(exit.Stderr) > 0 {
		err = errors.New(strings.TrimSpace(strings.TrimPrefix(string(exit.Stderr), "fatal: ")))
	}
	return out, err
}

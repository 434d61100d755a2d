package revision

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/schema/input"
)

// A repository is the current git repository, or one of its submodules.
type repository struct {
	// root is the top of the working tree, with no symbolic link in it.
	root string
	// prefix leads from root to the working folder. It is empty or ends with a slash.
	prefix string
	// submodule is set for a repository inside the current one.
	submodule bool
	// index, if set, is a file that git uses in place of the repository's index.
	index string
}

func openRepository(ctx context.Context) (repository, error) {
	prefix, err := repository{}.line(ctx, "rev-parse", "--show-prefix")
	if err != nil {
		return repository{}, err
	}
	here, err := realPath(".")
	return repository{root: filepath.Join(here, strings.Repeat("../", strings.Count(prefix, "/"))), prefix: prefix}, err
}

// realPath returns a file's absolute path, with the symbolic links resolved in as much of it as exists.
func realPath(name string) (string, error) {
	if !filepath.IsAbs(name) {
		cwd, err := os.Getwd()
		if err != nil {
			return "", err
		}
		// Join would cancel a ".." against a link, where the system goes up from the link's target.
		name = cwd + string(filepath.Separator) + name
	}
	resolved, err := filepath.EvalSymlinks(name)
	if name = filepath.Clean(name); err != nil && filepath.Dir(name) != name {
		resolved, err = realPath(filepath.Dir(name))
		return filepath.Join(resolved, filepath.Base(name)), err
	}
	return resolved, err
}

// pathOfFile returns the path from the root under which git knows a file on disk, and false if it is outside.
func (r repository) pathOfFile(name string) (string, bool) {
	resolved, err := realPath(name)
	if err != nil {
		return "", false
	}
	inside, err := filepath.Rel(r.root, resolved)
	return filepath.ToSlash(inside), err == nil && filepath.IsLocal(inside)
}

// pathOfArgument returns the PATH of REV:PATH as a clean path from the root.
func (r repository) pathOfArgument(name string) (string, error) {
	fromRoot, inside := filepath.ToSlash(name), true
	switch {
	case filepath.IsAbs(name):
		// The file's own name is left as it is: if it is a link, the revision says where it led then.
		fromRoot, inside = r.pathOfFile(filepath.Dir(name))
		fromRoot += "/" + filepath.Base(name)
	case startsHere(fromRoot):
		fromRoot = r.prefix + fromRoot
	}
	if fromRoot = path.Clean(fromRoot); !inside || !filepath.IsLocal(fromRoot) {
		return "", fmt.Errorf("the path is outside the repository %s", r.root)
	}
	return fromRoot, nil
}

func startsHere(name string) bool {
	return strings.HasPrefix(name, "./") || strings.HasPrefix(name, "../")
}

func (r repository) onDisk(name string) string {
	return filepath.Join(r.root, filepath.FromSlash(name))
}

// line runs a git command that answers with one line.
func (r repository) line(ctx context.Context, args ...string) (string, error) {
	out, err := r.output(ctx, nil, 0, args...)
	return strings.TrimRight(string(out), "\r\n"), err
}

// fields runs a git command that was given -z.
func (r repository) fields(ctx context.Context, args ...string) ([]string, error) {
	out, err := r.output(ctx, nil, 0, args...)
	return strings.FieldsFunc(string(out), func(c rune) bool { return c == 0 }), err
}

// output runs a git command. size is a hint at how much it prints, or 0.
func (r repository) output(ctx context.Context, stdin []byte, size int64, args ...string) ([]byte, error) {
	cmd := exec.CommandContext(ctx, "git", args...)
	cmd.Dir, cmd.Stdin = r.root, bytes.NewReader(stdin)
	cmd.Env = slices.DeleteFunc(cmd.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		// Git gives a hook the place of its own repository, which would hide a submodule's.
		return name == "GIT_LFS_SKIP_SMUDGE" || r.submodule && slices.Contains([]string{"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"}, name)
	})
	if r.index != "" {
		cmd.Env = append(cmd.Env, "GIT_INDEX_FILE="+r.index)
	}
	var said strings.Builder
	cmd.Stderr = &said
	stdout, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return nil, err
	}
	out, readErr := input.Schema.Read("it", stdout, size)
	// Git, and a filter that it has started, end when they cannot write.
	_ = stdout.Close()
	if err = cmd.Wait(); err != nil && said.Len() > 0 {
		err = errors.New(strings.TrimSpace(strings.TrimPrefix(said.String(), "fatal: ")))
	}
	return out, cmp.Or(readErr, err)
}

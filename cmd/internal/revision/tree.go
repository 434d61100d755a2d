package revision

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/sdkforge/sdkforge/schema/input"
)

// errAbsent says that git has listed the folder where a path would be, and that it is not there.
// No failure of git's gives this error, since only this one can lead to a schema that counts as new.
var errAbsent = errors.New("the path is not in that revision")

var errOutside = errors.New("which is outside the repository")

// The modes of what a tree holds, other than files.
const (
	modeFolder    = "040000"
	modeLink      = "120000"
	modeSubmodule = "160000"
)

// maxLinks ends a loop of symbolic links, as the same number does in Linux.
const maxLinks = 40

// An object is what a path of a revision leads to: a file or a folder, perhaps in a submodule.
type object struct {
	repo repository
	// tree is the revision's in repo, and path leads from there to the object without a link.
	tree, path string
	mode, id   string
}

// read returns the file that a checkout of tree would have at a clean path.
func (r repository) read(ctx context.Context, tree, name string) ([]byte, error) {
	o, err := r.find(ctx, tree, name)
	if err != nil {
		return nil, err
	}
	return o.contents(ctx)
}

func (o object) contents(ctx context.Context) ([]byte, error) {
	if o.mode == modeFolder {
		return nil, errors.New("it is a folder")
	}
	return o.repo.blob(ctx, o.id, o.path)
}

// find follows a clean path through links and submodules.
func (r repository) find(ctx context.Context, tree, name string) (object, error) {
	dir, rest := "", name
	for links := 0; links <= maxLinks; {
		var next string
		next, rest, _ = strings.Cut(rest, "/")
		here := path.Join(dir, next)
		mode, id, err := r.entry(ctx, tree, here)
		switch {
		case errors.Is(err, errAbsent) && links > 0:
			return object{}, fmt.Errorf("a symbolic link leads to %s, and %w", path.Join(here, rest), err)
		case err != nil:
			return object{}, err
		case mode == modeLink:
			target, err := r.line(ctx, "cat-file", "blob", id)
			if err != nil {
				return object{}, err
			}
			if dir, rest, links = "", path.Join(dir, target, rest), links+1; path.IsAbs(target) || !filepath.IsLocal(rest) {
				return object{}, fmt.Errorf("%s is a symbolic link to %s, %w", here, target, errOutside)
			}
		case mode == modeSubmodule:
			return r.findInSubmodule(ctx, here, id, cmp.Or(rest, "."))
		case rest == "":
			return object{r, tree, here, mode, id}, nil
		case mode == modeFolder:
			dir = here
		default:
			return object{}, errAbsent
		}
	}
	return object{}, errors.New("its symbolic links form a loop")
}

// entry looks a path up in a tree, and follows no link.
func (r repository) entry(ctx context.Context, tree, name string) (mode, id string, err error) {
	if name == "." {
		return modeFolder, tree, nil
	}
	entries, err := r.fields(ctx, "--literal-pathspecs", "ls-tree", "-z", "--full-tree", tree, "--", name)
	if err != nil {
		return "", "", err
	} else if len(entries) == 0 {
		return "", "", errAbsent
	}
	var kind string
	_, err = fmt.Sscan(entries[0], &mode, &kind, &id)
	return mode, id, err
}

func (r repository) findInSubmodule(ctx context.Context, dir, commit, name string) (object, error) {
	inner := repository{root: r.onDisk(dir), submodule: true}
	if _, err := os.Lstat(inner.onDisk(".git")); err != nil {
		return object{}, fmt.Errorf("%s is a submodule that is not checked out\n  run \"git submodule update --init\"; with actions/checkout, set submodules: true", dir)
	}
	tree, err := inner.peel(ctx, commit, "tree")
	if err != nil {
		return object{}, fmt.Errorf("the submodule %s lacks its commit %s\n  run \"git -C %s fetch origin %s\"; %s", dir, commit, inner.root, commit, deepen)
	}
	found, err := inner.find(ctx, tree, name)
	if errors.Is(err, errAbsent) {
		// The outer repository cannot show whether the file was added, so this must not be errAbsent.
		return object{}, fmt.Errorf("the submodule %s has no %s at its commit %s\n  to follow a file that was added or renamed there, run sdkforge inside the submodule", dir, name, commit)
	}
	return found, err
}

func isPointer(contents []byte) bool {
	return bytes.HasPrefix(contents, []byte("version https://git-lfs."))
}

// blob returns a file's contents. name is its path, by which git chooses a filter.
func (r repository) blob(ctx context.Context, id, name string) ([]byte, error) {
	var size int64
	answer, err := r.line(ctx, "cat-file", "-s", id)
	if err == nil {
		size, err = strconv.ParseInt(answer, 10, 64)
	}
	if err := cmp.Or(err, input.Schema.Check("it", size)); err != nil {
		return nil, err
	}
	pointer, err := r.output(ctx, nil, size, "cat-file", "blob", id)
	if err != nil || !isPointer(pointer) {
		return pointer, err
	}
	contents, err := r.output(ctx, nil, 0, "cat-file", "--filters", "--path="+name, id)
	if err == nil && isPointer(contents) {
		// Today's .gitattributes no longer names the file, or the clone was made without the filter.
		contents, err = r.output(ctx, pointer, 0, "lfs", "smudge", "--", name)
	}
	if err == nil && isPointer(contents) {
		err = errors.New("lfs.fetchinclude or lfs.fetchexclude leaves it out")
	}
	if _, tooLarge := errors.AsType[*input.TooLargeError](err); tooLarge {
		return nil, err
	} else if err != nil {
		return nil, fmt.Errorf("it is kept in Git LFS, which did not supply it: %w\n  install git-lfs, and run \"git lfs fetch\" for that revision", err)
	}
	return contents, nil
}

package revision

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/sdkforge/sdkforge/schema/input"
)

// A Checkout gives files and folders as one revision has them. Their names are paths on the disk.
//
// What no revision could have is given as it is on the disk: all that git ignores, or that is outside the repository.
type Checkout struct {
	rev, tree string
	repo      repository
	// copies is the temporary folder, once there is one.
	copies string
}

// Open returns the checkout of the revision in an argument REV:PATH, whose path may be empty. The caller has to close it.
func Open(ctx context.Context, rev, path string) (*Checkout, error) {
	at, err := locate(ctx, rev, path)
	return &Checkout{rev: rev, tree: at.tree, repo: at.repo}, err
}

// Close removes what [Checkout.Copy] has made.
func (c *Checkout) Close() error { return os.RemoveAll(c.copies) }

// Path spells a file's name as the PATH of REV:PATH, where a bare one would start at the repository's root.
func Path(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return "./" + filepath.ToSlash(name)
}

// find returns the zero object for what is to be taken from the disk. The error is [fs.ErrNotExist] if the revision lacks it.
func (c *Checkout) find(ctx context.Context, name string) (object, error) {
	inside, err := c.repo.pathOfArgument(Path(name))
	if err != nil {
		return object{}, nil //nolint:nilerr // It is outside the repository.
	}
	switch o, err := c.repo.find(ctx, c.tree, inside); {
	case errors.Is(err, errOutside):
		return object{}, nil
	case !errors.Is(err, errAbsent):
		return o, err
	}
	if _, err := c.repo.line(ctx, "check-ignore", "--quiet", "--", inside); err == nil {
		return object{}, nil
	}
	return object{}, fs.ErrNotExist
}

// Tracks reports whether the revision itself has a file.
func (c *Checkout) Tracks(ctx context.Context, name string) bool {
	o, _ := c.find(ctx, name)
	return o.id != ""
}

// ReadFile returns a file, and what to call it in a message. The error is [fs.ErrNotExist] if there is none.
func (c *Checkout) ReadFile(ctx context.Context, name string) (label string, data []byte, err error) {
	o, err := c.find(ctx, name)
	if err == nil && o.id == "" {
		data, err = input.Schema.ReadFile(name)
		return name, data, err
	}
	if label = c.rev + ":" + Path(name); err == nil {
		data, err = o.contents(ctx)
	}
	if err != nil {
		err = fmt.Errorf("%s: %w", label, err)
	}
	return label, data, err
}

// Copy returns the path under which a file or a folder can be read until the checkout is closed.
// That is empty if the revision lacks it, or if name is.
func (c *Checkout) Copy(ctx context.Context, name string) (string, error) {
	if name == "" {
		return "", nil
	}
	o, err := c.find(ctx, name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", nil
	case err == nil && o.id == "":
		return name, nil
	case err == nil && c.copies == "":
		c.copies, err = os.MkdirTemp("", "sdkforge-revision-")
	}
	var dir string
	if err == nil {
		dir, err = os.MkdirTemp(c.copies, "")
	}
	if err == nil {
		err = o.copy(ctx, dir)
	}
	if err != nil {
		return "", fmt.Errorf("%s:%s: %w", c.rev, Path(name), err)
	}
	return filepath.Join(dir, filepath.FromSlash(o.path)), nil
}

// checkSize refuses a folder that would fill the disk.
func (o object) checkSize(ctx context.Context) error {
	entries, err := o.repo.fields(ctx, "ls-tree", "-z", "-r", "--long", "--full-tree", o.id)
	tally := input.Tally{Name: "it", Limit: input.Folder}
	for i := 0; i < len(entries) && err == nil; i++ {
		about, name, _ := strings.Cut(entries[i], "\t")
		size, _ := strconv.ParseInt(about[strings.LastIndexByte(about, ' ')+1:], 10, 64) // A submodule has none.
		err = cmp.Or(input.Schema.Check(name, size), tally.Add(size))
	}
	return err
}

// copy writes the object to its path inside dir. Git checks a folder out itself, so that it gets the line endings that the disk has.
func (o object) copy(ctx context.Context, dir string) error {
	target := filepath.Join(dir, filepath.FromSlash(o.path))
	if o.mode != modeFolder {
		contents, err := o.contents(ctx)
		return errors.Join(err, os.MkdirAll(filepath.Dir(target), 0o777), os.WriteFile(target, contents, 0o666))
	}
	if err := o.checkSize(ctx); err != nil {
		return err
	}
	git := o.repo
	git.index = dir + ".index"
	if _, err := git.line(ctx, "read-tree", "--prefix="+path.Join("/", o.path)[1:], o.id); err != nil {
		return err
	}
	if _, err := git.line(ctx, "checkout-index", "--all", "--prefix="+dir+"/"); err != nil {
		return err
	}
	// A link may lead to what has not been copied.
	return filepath.WalkDir(target, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Type() != fs.ModeSymlink {
			return err
		}
		inside := filepath.ToSlash(name[len(dir)+1:])
		contents, err := o.repo.read(ctx, o.tree, inside)
		if errors.Is(err, errOutside) {
			contents, err = input.Schema.ReadFile(o.repo.onDisk(inside))
		}
		if _, tooLarge := errors.AsType[*input.TooLargeError](err); tooLarge {
			return err
		}
		if removeErr := os.Remove(name); err != nil || removeErr != nil {
			return removeErr // A link that leads to no file gave the revision nothing.
		}
		return os.WriteFile(name, contents, 0o666)
	})
}

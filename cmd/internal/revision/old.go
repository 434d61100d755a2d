package revision

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/schema/diagnose"
)

// Old is the old schema of a comparison.
type Old struct {
	// Name is the REV:PATH that was read. After a rename it has the former path.
	Name     string
	Contents []byte
	// Added says that there is no old schema: git shows that its path was added since the revision.
	Added bool
	// Note is a sentence for the user about an addition or a rename, and is otherwise empty.
	Note string
}

// ReadOld is [Read] for the old schema of a comparison. newArg is the argument that names the new one.
//
// Comparing with nothing lets every break through. So a path that the revision lacks is an error,
// unless git tracks it today: then it was either renamed, and the former file is read, or added.
func ReadOld(ctx context.Context, rev, path, newArg string) (Old, error) {
	at, err := locate(ctx, rev, path)
	if err != nil {
		return Old{}, err
	}
	contents, err := at.repo.read(ctx, at.tree, at.path)
	if !errors.Is(err, errAbsent) {
		return Old{Name: at.String(), Contents: contents}, at.wrap(err)
	}
	now, err := at.today(ctx, newArg)
	if err != nil {
		return Old{}, err
	}
	former, contents, err := at.former(ctx, now)
	switch {
	case err != nil:
		return Old{}, at.wrap(err)
	case former == "":
		return Old{Name: at.String(), Added: true, Note: fmt.Sprintf("%s was added since %s, so everything in %s is new", now.path, rev, newArg)}, nil
	}
	return Old{Name: rev + ":" + former, Contents: contents, Note: fmt.Sprintf("%s was %s in %s, and is compared with that", at.path, former, rev)}, nil
}

// A tracked is a file that git knows, in a tree or, if tree is empty, in the index.
type tracked struct{ tree, path string }

// today returns the file that stands at the location's path on the new side of the comparison.
// It is an error if git does not track one, or if newArg names another file that git tracks.
func (at location) today(ctx context.Context, newArg string) (tracked, error) {
	if rev, path, ok := Split(newArg); ok {
		if other, err := locate(ctx, rev, path); err == nil {
			if _, _, err := at.repo.entry(ctx, other.tree, at.path); err != nil || other.path != at.path {
				return tracked{}, at.absent(ctx, "")
			}
			return tracked{other.tree, at.path}, nil
		}
	}
	// Git knows a file in a linked folder by the path that the link leads to.
	own, inside := at.repo.pathOfFile(at.repo.onDisk(at.path))
	if !inside {
		return tracked{}, at.absent(ctx, "a symbolic link leads from it out of the repository")
	}
	index, err := at.repo.fields(ctx, "ls-files", "-z")
	if err != nil {
		return tracked{}, at.wrap(err)
	}
	if !slices.Contains(index, own) {
		return tracked{}, at.absent(ctx, at.whyUntracked(ctx, own, index))
	}
	if other, _ := at.repo.pathOfFile(newArg); other != own && slices.Contains(index, other) {
		return tracked{}, at.absent(ctx, fmt.Sprintf("the new schema is another file: did you mean %s:%s?", at.rev, other))
	}
	return tracked{path: own}, nil
}

func (at location) whyUntracked(ctx context.Context, name string, index []string) string {
	if _, err := os.Lstat(at.repo.onDisk(name)); err != nil {
		return ""
	}
	for _, entry := range index {
		if strings.HasPrefix(name, entry+"/") {
			return "the revision does not have the submodule " + entry + ": name the path that the schema had there"
		} else if strings.EqualFold(name, entry) {
			return "git spells it " + entry
		}
	}
	if _, err := at.repo.line(ctx, "check-ignore", "--quiet", "--", name); err == nil {
		return "git ignores the file, so no revision has it: commit it, or build the old schema and name that file"
	}
	return `git does not track the file: if it is a new schema, or has moved, run "git add" first`
}

// absent returns the error for a path that the revision lacks. It looks for a likely slip, and
// otherwise gives the advice, if there is any.
func (at location) absent(ctx context.Context, advice string) error {
	message := fmt.Sprintf("%s is not in that revision", at)
	files, _ := at.repo.fields(ctx, "ls-tree", "-z", "-r", "--name-only", "--full-tree", at.tree)
	if fromHere := path.Join(at.repo.prefix, at.typed); fromHere != at.path {
		if _, err := os.Lstat(at.repo.onDisk(fromHere)); err == nil || slices.Contains(files, fromHere) {
			return fmt.Errorf("%s: a path starts at the repository's root; write %s:./%s for one that starts here", at, at.rev, at.typed)
		}
	}
	if i := slices.IndexFunc(files, func(file string) bool { return strings.EqualFold(file, at.path) }); i >= 0 && files[i] != at.path {
		advice = "git spells it " + files[i]
	} else if advice == "" {
		advice = diagnose.Suggest(at.path, slices.DeleteFunc(files, func(file string) bool { return !mayBeSchema(file) }))
	}
	if advice != "" {
		message += "\n  " + advice
	}
	return errors.New(message)
}

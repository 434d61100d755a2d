package usage

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/schema/input"
)

// maxEntries is the limit of one search for sources.
const maxEntries = 1_000_000

// A Program is a Pulumi project.
type Program struct {
	Dir string
	// Main is the file or folder that Pulumi.yaml names as the program, from Dir. It may be empty.
	Main string
	// Language is the name of one of gen.Languages.
	Language string
	// Options are runtime.options of Pulumi.yaml.
	Options map[string]string
	// Skip holds the folders of the local SDKs, relative to Dir.
	Skip []string
}

// A Source is one file of a program.
type Source struct {
	// Path is absolute, and has no symbolic links.
	Path string
	// Text is UTF-8, unless the file is in an encoding without a byte order mark. Its ASCII is right either way.
	Text string
}

// Sources visits each source of the program once: those in its folder, in the module or
// build that the folder is part of, and wherever a relative path in an import or a manifest leads.
func (p Program) Sources(ctx context.Context, visit func(Source)) error {
	w, err := p.newWalker(visit)
	if err != nil {
		return err
	}
	return w.program(ctx)
}

// A walker reads sources. It follows symbolic links, as compilers do, and opens only regular files.
type walker struct {
	language
	// root is the project's folder, and dir the program's. They differ if the project has a Main.
	root, dir string
	visit     func(Source)
	// sdks are never read. built are read only where a source names a path in them.
	sdks, built []string
	seen        map[string]bool
	// leads are the paths that are still to be read.
	leads   []string
	size    int64
	entries int
	// isLibrary says that all the sources are in the paths that are given, so that nothing is followed or passed over as hidden.
	isLibrary bool
}

func (p Program) newWalker(visit func(Source)) (*walker, error) {
	l, ok := languages[p.Language]
	if !ok {
		return nil, fmt.Errorf("programs in %q cannot be read", p.Language)
	}
	root, err := filepath.Abs(p.Dir)
	if err == nil {
		root, err = filepath.EvalSymlinks(root)
	}
	if err != nil {
		return nil, err
	}
	w := &walker{language: l, root: root, dir: realPath(join(root, p.Main)), visit: visit, seen: map[string]bool{}}
	if info, err := os.Stat(w.dir); err != nil || !info.IsDir() {
		w.dir = filepath.Dir(w.dir)
	}
	for _, folder := range p.Skip {
		w.sdks = append(w.sdks, realPath(join(root, folder)))
	}
	for _, folder := range l.builds(root) {
		w.built = append(w.built, join(root, folder))
	}
	return w, nil
}

func (w *walker) program(ctx context.Context) error {
	return w.read(ctx, append(w.around(w.dir), w.dir, w.root)...)
}

// read reads files and folders, and all that they lead to. A path that does not exist is no error.
func (w *walker) read(ctx context.Context, paths ...string) error {
	for w.leads = slices.Clone(paths); len(w.leads) > 0; {
		path := w.leads[0]
		w.leads = w.leads[1:]
		if err := w.walk(ctx, realPath(path)); err != nil {
			return err
		}
	}
	return nil
}

func (w *walker) walk(ctx context.Context, path string) error {
	if w.seen[path] || w.isSDK(path) {
		return nil
	}
	w.seen[path] = true
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil //nolint:nilerr // Such as a broken link, which no compiler can read either.
	case !info.IsDir():
		return w.file(path)
	case isInstalled(path):
		return nil
	}
	entries, err := os.ReadDir(path)
	if err != nil && !errors.Is(err, fs.ErrPermission) && !errors.Is(err, fs.ErrNotExist) { // A container's volume, say.
		return err
	}
	if w.entries += len(entries); w.entries > maxEntries {
		return fmt.Errorf("%s: the program's folders have more than the limit of %d files", path, maxEntries)
	}
	for _, entry := range entries {
		name, inner := entry.Name(), filepath.Join(path, entry.Name())
		switch isLink := entry.Type()&fs.ModeSymlink != 0; {
		case !entry.Type().IsRegular() && (strings.HasPrefix(name, ".") && !w.isLibrary || name == "node_modules" || slices.Contains(w.built, inner)):
		case isLink:
			w.leads = append(w.leads, inner)
		case entry.IsDir() || w.isSource(name) || w.isManifest(name):
			if err := w.walk(ctx, inner); err != nil {
				return err
			}
		}
	}
	return ctx.Err()
}

func (w *walker) isSDK(path string) bool {
	return slices.ContainsFunc(w.sdks, func(sdk string) bool { return isWithin(path, sdk) })
}

func (w *walker) file(path string) error {
	name := filepath.Base(path)
	if !w.isSource(name) && !w.isManifest(name) {
		return nil
	}
	text, err := ReadText(path)
	if err != nil || text == "" {
		return err
	}
	if w.size += int64(len(text)); w.size > int64(input.Folder) {
		return fmt.Errorf("%s: the program's sources are larger than the limit of %s", path, input.Folder)
	}
	if w.isSource(name) {
		w.visit(Source{path, text})
	}
	if !w.isLibrary {
		w.follow(path, text)
	}
	return nil
}

// ReadText returns the text of a regular file, and "" for anything else, or if there is none.
func ReadText(path string) (string, error) {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return "", nil //nolint:nilerr // Callers ask for files that may not be there.
	}
	data, err := input.Source.ReadFile(path)
	if err != nil {
		return "", err
	}
	// NULs would split each word of UTF-32, or of UTF-16 without a byte order mark, into letters.
	return input.Lines(strings.ReplaceAll(input.Decode(string(data)), "\x00", "")), nil
}

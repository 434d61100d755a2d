package tree

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/plan"
	"github.com/sdkforge/sdkforge/schema/input"
)

// A language is one language's folder in a survey.
type language struct {
	*survey
	name      string
	sdk       plan.SDK
	footprint backend.Footprint

	// files holds every file that is wanted or was found.
	files  []*file
	byPath map[string]*file
	// needed holds the folders that wanted files are in.
	needed map[string]bool
	// others holds what was found that is not a regular file: folders and symbolic links, which are never followed.
	others map[string]fs.FileMode

	exists bool
	// manifest is the one on disk with its files sorted, or the zero value.
	manifest manifest
	// closed lists the symbolic links, and the folders that were not looked into.
	closed []Entry
	// hasNeighbour says that a folder at the top holds another package's SDK.
	hasNeighbour bool
	// hasPulumis says that Pulumi's generator has written here, and hasOurs that ours has.
	hasPulumis, hasOurs bool
	// copies are the staged files that keep what may be a person's, by their paths inside the folder.
	copies []string
}

// projectMarks make a folder a project of its own, or a tool's cache, in any language.
var projectMarks = []string{manifestName, ".git", "Pulumi.yaml", "Pulumi.yml", "CACHEDIR.TAG"}

// newLanguage returns a language with the files that are wanted.
func newLanguage(s *survey, sdk plan.SDK) *language {
	n := len(sdk.Files) + 1
	l := &language{
		survey: s, name: sdk.Folder(), sdk: sdk, footprint: sdk.Surface.Footprint(),
		files: make([]*file, 0, n), byPath: make(map[string]*file, n), needed: map[string]bool{}, others: map[string]fs.FileMode{},
	}
	for source := range filesOf(sdk) {
		f := l.file(source.Path)
		f.Wanted, f.print = true, source.Print
		addFolders(l.needed, f.Path)
	}
	return l
}

// lists reports whether the manifest on disk has a path.
func (l *language) lists(name string) bool {
	_, found := slices.BinarySearch(l.manifest.Files, name[len(l.name)+1:])
	return found
}

// listsIn reports whether the manifest on disk has a path inside a folder.
func (l *language) listsIn(dir string) bool {
	prefix := (dir + "/")[len(l.name)+1:]
	i, _ := slices.BinarySearch(l.manifest.Files, prefix)
	return i < len(l.manifest.Files) && strings.HasPrefix(l.manifest.Files[i], prefix)
}

// file returns the file at a path in this language's folder, and adds it if it is new.
func (l *language) file(name string) *file {
	f := l.byPath[name]
	if f == nil {
		f = &file{Entry: Entry{Path: name}, language: l}
		l.byPath[name], l.files = f, append(l.files, f)
	}
	return f
}

// scan records what is in the language's folder. It opens only the files that say whose a folder is.
func (l *language) scan(ctx context.Context) error {
	info, err := os.Lstat(l.onDisk(l.name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	if l.others[l.name], l.exists = info.Mode().Type(), info.IsDir(); !l.exists {
		l.closed = append(l.closed, Entry{Path: l.name, Origin: ByHand, Action: Keep})
		return nil
	}
	if err := l.readManifest(); err != nil {
		return fmt.Errorf("cannot use %s: %w", l.onDisk(manifestPath(l.name)), err)
	}
	// Until it has a manifest, the folder may be another package's SDK, which Pulumi's generator wrote.
	unclaimed := l.manifest.Version == 0 && l.footprint.Plugin != ""
	plugin := l.name + "/" + l.footprint.Plugin
	var foreign Origin
	if unclaimed && path.Dir(plugin) == l.name && l.isOtherPlugin(plugin) {
		foreign = OtherProject
	}
	if err := l.scanFolder(ctx, l.name, foreign); err != nil {
		return err
	}
	if own := l.byPath[plugin]; unclaimed && l.hasNeighbour && own != nil && !own.exists {
		for _, f := range l.files {
			if path.Dir(f.Path) == l.name {
				f.foreign = OtherProject // Such as that package's setup.py.
			}
		}
	}
	return nil
}

func (l *language) readManifest() error {
	name := l.onDisk(manifestPath(l.name))
	if info, err := os.Lstat(name); err == nil && !info.Mode().IsRegular() {
		return errors.New("it is not a regular file")
	}
	data, err := input.Manifest.ReadFile(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	l.manifest, err = decodeManifest(data)
	slices.Sort(l.manifest.Files)
	return err
}

// scanFolder records a folder and those below it. foreign is not empty inside a folder that is not the SDK's.
// Such a folder is entered only on the way to a file that is wanted or listed.
func (l *language) scanFolder(ctx context.Context, dir string, foreign Origin) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if !l.needed[dir] && foreign == "" && l.isBuilt(dir) {
		foreign = Built
	}
	mustEnter := l.needed[dir] || l.listsIn(dir)
	var entries []fs.DirEntry
	if foreign == "" || mustEnter {
		var err error
		if entries, err = os.ReadDir(l.onDisk(dir)); errors.Is(err, fs.ErrPermission) && !mustEnter {
			foreign = OtherProject
		} else if err != nil {
			return err
		}
	}
	if !l.needed[dir] && foreign == "" && slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return l.marksProject(dir + "/" + e.Name()) }) {
		foreign = OtherProject
	}
	if foreign != "" && !mustEnter {
		l.closed = append(l.closed, Entry{Path: dir + "/", Origin: foreign, Action: Keep})
		return nil
	}
	for _, entry := range entries {
		switch name := dir + "/" + entry.Name(); {
		case dir == l.name && entry.Name() == staging:
		case entry.Type().IsRegular():
			f := l.file(name)
			f.exists, f.listed, f.foreign = true, l.lists(name), foreign
			if !f.Wanted && slices.Contains(l.footprint.Built, f.name()) {
				f.foreign = Built
			}
		case entry.IsDir():
			l.others[name] = fs.ModeDir
			if err := l.scanFolder(ctx, name, foreign); err != nil {
				return err
			}
		default:
			l.others[name] = entry.Type()
			l.closed = append(l.closed, Entry{Path: name, Origin: ByHand, Action: Keep})
		}
	}
	return nil
}

func (l *language) isBuilt(dir string) bool {
	return strings.HasPrefix(path.Base(dir), ".") || matches(l.footprint.Installed, dir) ||
		slices.Contains(l.footprint.Built, strings.TrimPrefix(dir, l.name+"/"))
}

// marksProject reports whether a file shows that its folder, where no file is wanted, is not part of the SDK.
func (l *language) marksProject(name string) bool {
	switch dir := path.Dir(name); {
	case l.lists(name):
		return false
	case path.Base(name) != path.Base(l.footprint.Plugin):
	case l.isOtherPlugin(name):
		l.hasNeighbour = l.hasNeighbour || path.Dir(dir) == l.name
		return true
	case path.Dir(dir) != l.name:
		// The SDK's own root, under any name that an option ever gave it, is at the top. This is a copy.
		return true
	}
	return matches(projectMarks, name) || matches(l.footprint.Projects, name)
}

// isOtherPlugin reports whether a file describes the plugin of another package than the SDK's.
func (l *language) isOtherPlugin(name string) bool {
	var w worker
	if info, err := os.Lstat(l.onDisk(name)); err != nil || !info.Mode().IsRegular() {
		return false
	}
	contents, _ := input.Document.ReadFile(l.onDisk(name)) // A file that cannot be read describes nothing.
	own := l.byPath[l.name+"/"+l.footprint.Plugin]
	found := packageOf(contents)
	return found != "" && own != nil && found != packageOf(w.print(own.print))
}

// packageOf returns the package that a pulumi-plugin.json is for, or the "pulumi" member of a package.json.
func packageOf(contents []byte) string {
	type description struct {
		Resource         bool   `json:"resource"`
		Name             string `json:"name"`
		Parameterization struct {
			Name string `json:"name"`
		} `json:"parameterization"`
		Pulumi *description `json:"pulumi"`
	}
	var top description
	if json.Unmarshal(withoutBOM(contents), &top) != nil {
		return ""
	}
	if d := cmp.Or(top.Pulumi, &top); d.Resource {
		return cmp.Or(d.Parameterization.Name, d.Name)
	}
	return ""
}

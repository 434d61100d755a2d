// Package link works out the edits that make a program depend on its local SDKs, and what the user runs after them.
// It reads the program's manifests, but writes nothing and starts no program.
package link

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/schema/input"
)

// A Project is a Pulumi program or plugin.
type Project struct {
	// Dir is the folder of Pulumi.yaml.
	Dir string
	// Main is that file's key "main": the program's folder or one of its files, relative to Dir. It may be empty.
	Main string
	// Language is nodejs, python, go, java or dotnet.
	Language string
	// Options are those of the project's runtime, such as "packagemanager".
	Options map[string]string
}

// An SDK is a folder that the program is to depend on.
type SDK struct {
	// Dir is relative to the project's folder, such as "sdks/shed".
	Dir string
	// Files are those at the top of the folder, as they are about to be.
	Files map[string][]byte
	// Changed says that some file of the SDK is new, different or gone.
	Changed bool
}

// An Edit replaces the contents of a file that exists. Its Path is absolute.
type Edit struct {
	Path          string
	Before, After []byte
}

// A Plan is empty if every SDK is linked and none has changed.
type Plan struct {
	Edits []Edit
	// Commands are for the user to run in this order, starting in the project's folder.
	Commands []string
}

// A linker plans the links of one project. Its paths are absolute.
type linker struct {
	root, main, program string
	options             map[string]string
	sdks                []SDK
}

var languages = map[string]func(*linker) (*document, []string, error){
	"nodejs": (*linker).nodejs,
	"python": (*linker).python,
	"go":     (*linker).golang,
	"java":   (*linker).java,
	"dotnet": (*linker).dotnet,
}

// Link returns what links the SDKs into the project.
func Link(p Project, sdks []SDK) (Plan, error) {
	link := languages[p.Language]
	if link == nil {
		return Plan{}, fmt.Errorf("SDKs cannot be linked into a program in %q", p.Language)
	}
	root, err := filepath.Abs(p.Dir)
	if err != nil || len(sdks) == 0 {
		return Plan{}, err
	}
	l := &linker{root: root, main: resolve(root, p.Main), options: p.Options, sdks: sdks}
	if l.program = l.main; !isFolder(l.main) {
		l.program = filepath.Dir(l.main)
	}
	manifest, commands, err := link(l)
	if err != nil {
		return Plan{}, err
	}
	var plan Plan
	if after := manifest.bytes(); !bytes.Equal(after, manifest.before) {
		plan.Edits = []Edit{{manifest.path, manifest.before, after}}
	}
	if len(plan.Edits) > 0 || l.anyChanged() {
		plan.Commands = commands
		if dir := manifest.dir(); dir != root && len(commands) > 0 {
			plan.Commands = slices.Insert(plan.Commands, 0, "cd "+shellWord(relative(root, dir)))
		}
	}
	return plan, nil
}

func (l *linker) anyChanged() bool {
	return slices.ContainsFunc(l.sdks, func(sdk SDK) bool { return sdk.Changed })
}

func (l *linker) folder(sdk SDK) string { return resolve(l.root, sdk.Dir) }

// nearest returns the path of the first of these files in the program's folder or, failing that, in the closest folder above it.
func (l *linker) nearest(names ...string) string {
	for _, dir := range l.upwards() {
		if path := firstIn(dir, names...); path != "" {
			return path
		}
	}
	return ""
}

// upwards returns the program's folder and those above it, up to the root of its git repository: what lies beyond is not the program's.
func (l *linker) upwards() []string {
	dirs := []string{l.program}
	for dir := l.program; firstIn(dir, ".git") == "" && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		dirs = append(dirs, filepath.Dir(dir))
	}
	return dirs
}

// openNearest opens the manifest that nearest finds.
func (l *linker) openNearest(names ...string) (*document, error) {
	path := l.nearest(names...)
	if path == "" {
		return nil, fmt.Errorf("there is no %s in %s or above it, so the SDKs cannot be linked: create one first", names[0], l.program)
	}
	return open(path)
}

// firstIn returns the path of the first of these names that a folder has, or "".
func firstIn(dir string, names ...string) string {
	for _, name := range names {
		if _, err := os.Stat(filepath.Join(dir, name)); err == nil {
			return filepath.Join(dir, name)
		}
	}
	return ""
}

// fileHas reports whether a file can be read, and has a text in it.
func fileHas(path, text string) bool {
	data, _ := input.Source.ReadFile(path)
	return strings.Contains(input.Decode(string(data)), text)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// resolve returns what a path in a manifest stands for. Tools on Windows write backslashes there.
func resolve(dir, path string) string {
	path = filepath.FromSlash(strings.ReplaceAll(path, `\`, "/"))
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(dir, path)
}

// relative returns the way from a folder to a path, with slashes.
func relative(dir, path string) string {
	if rel, err := filepath.Rel(dir, path); err == nil {
		path = rel
	}
	return filepath.ToSlash(path)
}

// within reports whether a path is in a folder.
func within(dir, path string) bool { return filepath.IsLocal(relative(dir, path)) }

var plainWord = regexp.MustCompile(`^[\w@+:./-]+$`)

func shellWord(text string) string {
	if plainWord.MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}

package tree

import (
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
)

// keepIgnored returns lines for the .gitignore at the top of the language's folder. They name
// each thing there that the dropped lines hid from git, and that our lines do not hide.
//
// Pulumi's "bin" hides a folder of that name at any depth, and our "/bin" only the one at the top,
// since a module may have that name. Without these lines, git would stage what a person keeps in the others.
func (l *language) keepIgnored(dropped, ours []string) (lines []string) {
	var w worker
	// A folder that cannot be read is passed over, as it is by git. No other error can occur.
	_ = fs.WalkDir(os.DirFS(l.onDisk(l.name)), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return fs.SkipDir
		} else if name == "." {
			return nil
		}
		full := l.name + "/" + name
		switch f := l.byPath[full]; {
		case name == staging, name == saved, hides(ours, name, entry.IsDir()):
		case l.needed[full], !hides(dropped, name, entry.IsDir()), f != nil && f.Wanted:
			return nil
		case f != nil && l.needed[path.Dir(full)] && w.hasHeader(l.onDisk(full)):
			// It is removed.
		default:
			lines = append(lines, "/"+asPattern.Replace(name))
		}
		if entry.IsDir() {
			return fs.SkipDir
		}
		return nil
	})
	return lines
}

// asPattern makes a path match only itself in a .gitignore, which has no way to spell a line break.
var asPattern = strings.NewReplacer(`\`, `\\`, "*", `\*`, "?", `\?`, "[", `\[`, " ", `\ `, "\n", "?", "\r", "?")

// hides reports whether a line of a .gitignore matches a path or a folder above it. It knows
// only the lines that the generators write: one name each, with or without a slash on either side.
func hides(lines []string, name string, isDir bool) bool {
	for ; name != "."; name, isDir = path.Dir(name), true {
		if slices.ContainsFunc(lines, func(line string) bool {
			line, onlyFolders := strings.CutSuffix(line, "/")
			line, onlyAtTop := strings.CutPrefix(line, "/")
			return (isDir || !onlyFolders) && (path.Dir(name) == "." || !onlyAtTop) && matches([]string{line}, name)
		}) {
			return true
		}
	}
	return false
}

func (w *worker) hasHeader(name string) bool {
	head, err := w.read(name, headOnly)
	return err == nil && generatorOf(head) != ByHand
}

package usage

import (
	"cmp"
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// A library is a package that a program depends on, directly or not.
type library struct {
	name string
	// needs names its own dependencies. needsAnything says that they are not known.
	needs         []string
	needsAnything bool
	// sources are its files or folders. If there are none, unread says why.
	sources []string
	unread  string
}

// Why a library cannot be read.
const (
	notInstalled = `is not installed yet. Run "sdkforge install" again once it is`
	compiled     = `is compiled. For a smaller SDK, list what the two of them need in place of "used"`
)

// A finder collects a program's libraries from what its package manager has left on the disk.
type finder struct {
	// walker has read the program.
	*walker
	options map[string]string

	found []library
	// readable has a key for each library, also of own, by its folded name.
	readable map[string]bool
	// direct names the dependencies that the program lists.
	direct []string
	// own holds the libraries that are folders of the user's, and count as part of the program.
	own []string
	// err is the first error. After it, the rest is incomplete.
	err error
}

// text returns that of a file, or "" if there is none.
func (f *finder) text(dir, name string) string {
	text, err := ReadText(join(dir, name))
	f.err = cmp.Or(f.err, err)
	return text
}

// decode reads a JSON file, and reports whether there is one.
func (f *finder) decode(dir, name string, into any) bool {
	text := f.text(dir, name)
	if text == "" {
		return false
	}
	if err := json.Unmarshal([]byte(text), into, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)); err != nil {
		f.err = cmp.Or(f.err, fmt.Errorf("%s: %w", join(dir, name), err))
	}
	return true
}

// projectFiles returns the files of the program whose names match a pattern.
func (f *finder) projectFiles(patterns ...string) (paths []string) {
	for path := range f.seen {
		if matchesAny(filepath.Base(path), patterns) && exists(path) {
			paths = append(paths, path)
		}
	}
	slices.Sort(paths)
	return paths
}

func (f *finder) add(l library) {
	f.found = append(f.found, l)
	f.readable[fold(l.name)] = f.readable[fold(l.name)] || l.unread == ""
}

func (f *finder) addOwn(name, dir string) {
	f.own, f.readable[fold(name)] = append(f.own, dir), true
}

// addAbsent adds a library of a lock file, unless it has been found installed.
func (f *finder) addAbsent(name string, needs []string) {
	if !f.readable[fold(name)] {
		f.add(library{name: name, needs: needs, unread: notInstalled})
	}
}

func (f *finder) has(name string) bool {
	_, ok := f.readable[fold(name)]
	return ok
}

func (l language) isTool(name string) bool {
	return name == l.runtime || slices.ContainsFunc(l.tools, func(pattern string) bool {
		matched, _ := path.Match(pattern, name) // The patterns are ours.
		return matched
	})
}

var packageName = regexp.MustCompile(`(?:@[\w.-]+/)?[\w.-]+`)

// addLocked adds the libraries of a lock file that are not installed. Each match of entry starts one, and captures
// its name. Whatever looks like a name from there to the next is taken for a dependency, which spares a parser for each format.
func (f *finder) addLocked(file string, entry *regexp.Regexp) {
	for _, path := range nearest(f.dir, file) {
		text := f.text("", path)
		entries := entry.FindAllStringSubmatchIndex(text, -1)
		for i, at := range entries {
			name, body := text[at[2]:at[3]], text[at[1]:]
			if i+1 < len(entries) {
				body = text[at[1]:entries[i+1][0]]
			}
			if !ownEntry.MatchString(text[at[0]:at[1]] + body) {
				f.addAbsent(name, packageName.FindAllString(body, -1))
			}
		}
	}
}

// ownEntry matches the entry of the program itself, or of a folder of the user's, in the lock file of uv, poetry or yarn.
var ownEntry = regexp.MustCompile(`(?m)^source = \{ (?:virtual|editable|directory) |^type = "directory"|^"[^ ]*@(?:workspace|file|link|portal):`)

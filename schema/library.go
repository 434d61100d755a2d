package schema

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/semver"
)

// A library finds and loads the packages that a schema refers to.
type library struct {
	dir     string
	fetcher Fetcher
	root    *Package
	// byFile gets each package before it is bound, so packages may refer to each other.
	byFile   map[string]*Package
	failures map[string]error
	reported map[string]bool
}

func newLibrary(dir string) *library {
	return &library{dir: dir, byFile: map[string]*Package{}, failures: map[string]error{}, reported: map[string]bool{}}
}

// importPackage returns the package that a reference names, or reports why it cannot.
func (l *loader) importPackage(name, version string, pos Pos) *Package {
	for _, pkg := range []*Package{l.pkg, l.library.root} {
		if pkg.Name == name && (version == "" || pkg.Version == "" || pkg.Version == version) {
			return pkg
		}
	}
	// An imported package must not use up the report of a problem that the root has too.
	request := name + "-" + version
	report := !l.imported && !l.library.reported[request]
	if report {
		l.library.reported[request] = true
	}

	file, found, err := l.library.find(name, version)
	hint := l.library.howToFetch(name, version)
	if lib := l.library; found != version && lib.fetcher != nil && lib.dir != "" {
		if fetchErr := lib.fetcher.Fetch(name, version, filepath.Join(lib.dir, request+".json")); fetchErr != nil {
			hint = "it could not be fetched: " + strings.Join(strings.Fields(fetchErr.Error()), " ")
		} else {
			file, found, err = lib.find(name, version)
		}
	}
	if err != nil {
		if report {
			l.problems.Errorf(pos, "the schema of package %q, version %s, is needed here: %v", name, version, err).Hint = hint
		}
		return nil
	}
	if found != version && report {
		l.problems.Warnf(pos, "version %s of package %q stands in for version %s", found, name, version).Hint = hint
	}
	pkg, err := l.library.load(file, found)
	if err == nil && pkg.Name != name {
		err = fmt.Errorf("it is the schema of package %q", pkg.Name)
	}
	if err != nil {
		if problems, ok := errors.AsType[Diagnostics](err); ok && report {
			l.problems = append(l.problems, problems...)
			l.problems.Errorf(pos, "cannot use %s, which has errors", file)
		} else if report {
			l.problems.Errorf(pos, "cannot use %s: %v", file, err)
		}
		return nil
	}
	l.pkg.related[name] = pkg
	return pkg
}

// howToFetch gives the commands that put a package's schema into the folder.
func (lib *library) howToFetch(name, version string) string {
	flags := "--fetch-refs"
	if lib.dir == "" {
		flags = "--refs refs --fetch-refs"
	}
	return fmt.Sprintf(`fetch it with %s, or with "pulumi package get-schema %s@%s > %s"`,
		flags, name, version, filepath.Join(cmp.Or(lib.dir, "refs"), name+"-"+version+".json"))
}

// find chooses the file for a package: the very version, or else the newest with the same
// major version, or else the newest.
func (lib *library) find(name, version string) (file, found string, err error) {
	if lib.dir == "" {
		return "", "", errors.New("no folder of other packages was given")
	}
	entries, err := os.ReadDir(lib.dir)
	if err != nil {
		return "", "", err
	}
	rank := func(v string) int {
		return slices.Index([]bool{v == version, semver.Major("v"+v) == semver.Major("v"+version), true}, true)
	}
	for _, entry := range entries {
		extension := filepath.Ext(entry.Name())
		rest, named := strings.CutPrefix(strings.TrimSuffix(entry.Name(), extension), name+"-")
		v, err := ParseVersion(rest)
		if !named || err != nil || !slices.Contains([]string{".json", ".yaml", ".yml"}, extension) {
			continue
		}
		if file == "" || cmp.Or(rank(found)-rank(v), semver.Compare("v"+v, "v"+found)) > 0 {
			file, found = filepath.Join(lib.dir, entry.Name()), v
		}
	}
	if file == "" {
		return "", "", fmt.Errorf("%s has no version of it", lib.dir)
	}
	return file, found, nil
}

// load reads an imported package. Its file's name supplies the version if the schema has none.
func (lib *library) load(file, version string) (*Package, error) {
	if pkg := lib.byFile[file]; pkg != nil {
		return pkg, nil
	}
	if err := lib.failures[file]; err != nil {
		return nil, err
	}
	src, err := openSource(file)
	if err == nil {
		l := newLoader(src, lib)
		l.imported, l.allowUndefined = true, true
		if l.decode() {
			l.pkg.Version = cmp.Or(l.pkg.Version, version)
			lib.byFile[file] = l.pkg
			l.bind()
		}
		if !l.problems.HasErrors() {
			return l.pkg, nil
		}
		err = slices.DeleteFunc(l.problems, func(d Diagnostic) bool { return d.Warning })
	}
	lib.byFile[file], lib.failures[file] = nil, err
	return nil, err
}

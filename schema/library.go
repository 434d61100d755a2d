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

	"github.com/sdkforge/sdkforge/schema/semantic"
)

// A library finds and loads the packages that a schema refers to.
type library struct {
	dir     string
	fetcher Fetcher
	// roots are the packages that are being loaded for their own sake.
	roots []*Package
	// fetched holds what the fetcher answered for each NAME-VERSION.
	fetched map[string]fetched
	// byFile gets each package before it is bound, so packages may refer to each other.
	byFile   map[string]*Package
	failures map[string]error
	// problems are the references to incompatible versions. They are errors in whichever package they are.
	problems Diagnostics
}

type fetched struct {
	Input
	err error
}

func newLibrary(opts Options) *library {
	return &library{dir: opts.Refs, fetcher: opts.Fetcher, fetched: map[string]fetched{}, byFile: map[string]*Package{}, failures: map[string]error{}}
}

// importPackage returns the package that a reference names, or reports why it cannot.
func (l *loader) importPackage(name, version string, pos Pos) *Package {
	isAsked := func(pkg *Package) bool {
		return pkg.Name == name && (version == "" || pkg.Version == "" || pkg.Version == version)
	}
	if isAsked(l.pkg) {
		return l.pkg
	}
	lib, request := l.library, name+"-"+version
	first := !l.requested[request]
	l.requested[request] = true
	for _, root := range lib.roots {
		// An installed package is the one that a reference will meet in the program, at any version that can stand in.
		if isAsked(root) || root.Installed && root.Name == name && semantic.Compatible(root.Version, version) {
			l.pkg.related[name] = root
			return root
		}
	}
	// Most of an imported package is never used, so what it refers to need not be there.
	report := first && !l.imported

	file, found, err := lib.find(name, version)
	hint := lib.howToFetch(name, version)
	var data []byte
	if found != version && lib.fetcher != nil {
		if got := l.fetch(name, version); got.err != nil {
			hint = "it could not be fetched: " + strings.Join(strings.Fields(got.err.Error()), " ") + "; save its schema as " + filepath.Join(cmp.Or(lib.dir, "refs"), request+".json")
			if lib.dir == "" {
				hint += `, and name that folder as "refs"`
			}
		} else {
			file, data, found, err = got.Name, got.Data, version, nil
		}
	}
	const needed = "the schema of package %q, version %s, is needed here: %v"
	switch {
	case err != nil:
		if report {
			l.problems.otherPackage(pos, needed, name, version, err).Hint = hint
		}
		return nil
	case !semantic.Compatible(found, version):
		if first {
			lib.problems.otherPackage(pos, needed, name, version, fmt.Sprintf("%s has version %s, which is not compatible with it", lib.dir, found)).Hint = hint
		}
		return nil
	case found != version && report:
		l.problems.Warnf(pos, "version %s of package %q stands in for version %s", found, name, version).Hint = hint
	}
	pkg, err := lib.load(file, data, found)
	if err == nil && pkg.Name != name {
		err = fmt.Errorf("it is the schema of package %q", pkg.Name)
	}
	if err != nil {
		if problems, ok := errors.AsType[Diagnostics](err); ok && report {
			l.problems = append(l.problems, problems...)
			l.problems.otherPackage(pos, "cannot use %s, which has errors", file)
		} else if report {
			l.problems.otherPackage(pos, "cannot use %s: %v", file, err)
		}
		return nil
	}
	if !semantic.Compatible(pkg.Version, version) {
		if first {
			lib.problems.otherPackage(pos, needed, name, version, fmt.Sprintf("%s holds version %s, which is not compatible with it", file, pkg.Version)).
				Hint = `correct the file's "version", or delete the file and ` + lib.howToFetch(name, version)
		}
		return nil
	}
	l.pkg.related[name] = pkg
	return pkg
}

// fetch asks for a package once, with what the schema's "dependencies" say of its plugin.
func (l *loader) fetch(name, version string) fetched {
	lib, request := l.library, name+"-"+version
	got, isAsked := lib.fetched[request]
	if !isAsked {
		wanted := Dependency{Name: name}
		for _, listed := range l.pkg.Dependencies {
			if listed.Name == name && (listed.Version == version || wanted.Version == "") {
				wanted = listed
			}
		}
		// A parameter stands for one version, but a server has them all.
		if wanted.BaseName == "" || wanted.Version == "" {
			wanted.Version = version
		}
		got.Input, got.err = lib.fetcher.Fetch(wanted, lib.dir)
		lib.fetched[request] = got
	}
	return got
}

func (ds *Diagnostics) otherPackage(pos Pos, format string, args ...any) *Diagnostic {
	d := ds.Errorf(pos, format, args...)
	d.Code = OtherPackage
	return d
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

// find chooses the file for a package: the very version, or else the newest that is compatible with it.
// Failing those it returns the newest, for the error to name.
func (lib *library) find(name, version string) (file, found string, err error) {
	if lib.dir == "" {
		return "", "", errors.New("no folder of other packages was given")
	}
	entries, err := os.ReadDir(lib.dir)
	if err != nil {
		return "", "", err
	}
	rank := func(v string) int {
		return slices.Index([]bool{v == version, semantic.Compatible(v, version), true}, true)
	}
	for _, entry := range entries {
		extension := filepath.Ext(entry.Name())
		rest, named := strings.CutPrefix(strings.TrimSuffix(entry.Name(), extension), name+"-")
		v, err := semantic.Version(rest)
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

// load reads an imported package, from its file if data is nil. version is for a schema that has none.
func (lib *library) load(file string, data []byte, version string) (*Package, error) {
	if pkg := lib.byFile[file]; pkg != nil {
		return pkg, nil
	}
	if err := lib.failures[file]; err != nil {
		return nil, err
	}
	src, err := Input{Name: file, Data: data}.open()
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

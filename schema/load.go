package schema

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
)

// Options change how a schema is loaded.
type Options struct {
	// Refs is a folder with the schemas of other packages, each named NAME-VERSION.json.
	Refs string
	// AllowUndefined makes a reference to an undefined type a warning, and the type
	// [KindOpaque]. Set it when hand-written overlays may supply the type.
	// Generating an SDK then checks that they do.
	AllowUndefined bool
	// Fetcher, if set, is asked for each referenced package whose very version is not in Refs.
	Fetcher Fetcher
	// Patches give some languages a schema of their own, which [Package.For] returns.
	Patches []Patch
	// Keep holds shapes and names as they were released. It may be nil.
	Keep *Keep
	// Salvage loads what can be read of a schema that has errors, and lists those in [Package.Errors].
	// The result is for comparing with a later version. No SDK should be generated from it.
	Salvage bool
}

// A Fetcher gets the schemas of other packages.
type Fetcher interface {
	// Fetch returns the schema of one version of a package. refs is [Options.Refs].
	Fetch(pkg Dependency, refs string) (Input, error)
}

// Load reads the JSON or YAML schema in a file. The error is a [Diagnostics] with every problem found.
func Load(path string, opts Options) (*Package, error) {
	src, err := openSource(path)
	if err != nil {
		return nil, err
	}
	return load(src, opts)
}

// Read is [Load] for a stream. Diagnostics call it name.
func Read(name string, r io.Reader, opts Options) (*Package, error) {
	src, err := readSource(name, r, 0)
	if err != nil {
		return nil, err
	}
	return load(src, opts)
}

// Parse is [Load] for a schema in memory. Diagnostics call it name.
func Parse(name string, data []byte, opts Options) (*Package, error) {
	return Read(name, bytes.NewReader(data), opts)
}

func load(src *source, opts Options) (*Package, error) {
	l := newLoader(src, newLibrary(opts))
	l.library.roots, l.allowUndefined = []*Package{l.pkg}, opts.AllowUndefined
	l.pkg.source, l.pkg.options = src, opts
	isRead := l.decode()
	if isRead {
		l.bind()
		l.validate()
		l.hold(opts.Keep)
	}
	problems := append(l.problems, l.library.problems...).Sorted()
	// Another package's schema is missing by no fault of this one, and whoever runs sdkforge can supply it.
	if problems.HasErrors() && (!opts.Salvage || !isRead || !isPackageName(l.pkg.Name) || problems.Has(OtherPackage)) {
		return nil, problems
	}
	for _, d := range problems {
		if d.Warning {
			l.pkg.Warnings = append(l.pkg.Warnings, d)
		} else {
			l.pkg.Errors = append(l.pkg.Errors, d)
		}
	}
	if err := l.pkg.addPatches(opts.Patches); err != nil {
		return nil, err
	}
	return l.pkg, nil
}

func openSource(path string) (*source, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return nil, unreadable(path, err)
	}
	return readSource(path, f, info.Size())
}

func unreadable(name string, err error) error {
	var code Code
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err, code = pathErr.Err, NoFile
	}
	return Diagnostics{{Pos: Pos{src: &source{name: name}}, Message: "cannot read the schema: " + err.Error(), Code: code}}
}

// fileError is a problem with a file as a whole, which is reported at its start.
func fileError(name, message, hint string) error {
	return Diagnostics{{Pos: Pos{src: &source{name: name}}, Message: message, Hint: hint}}
}

// A loader builds one package: it decodes the file, binds the types and validates the result.
type loader struct {
	*decoder
	pkg     *Package
	library *library

	allowUndefined bool
	// imported is set for a package that is only referred to. It is trusted further than
	// the one being generated, since little of it is used.
	imported bool

	header  header
	unbound unbound
	// types holds each type once.
	types map[Type]*Type
	refs  map[string]*target
	// requested holds each NAME-VERSION that this package has asked for, so that a problem with it is reported once.
	requested map[string]bool
	// scratch collects one list of properties at a time.
	scratch     []*Property
	suggestions int
}

func newLoader(src *source, lib *library) *loader {
	pkg := &Package{index: index{related: map[string]*Package{}}}
	pkg.Config = &Object{Definition: Definition{Package: pkg, Token: "config", Name: "config"}, Inline: true}
	return &loader{
		decoder: &decoder{src: src}, pkg: pkg, library: lib,
		types: map[Type]*Type{}, requested: map[string]bool{}, header: header{modules: map[string]string{}},
	}
}

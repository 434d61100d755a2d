package schema

import (
	"bytes"
	"cmp"
	"errors"
	"strings"

	"github.com/sdkforge/sdkforge/schema/device"
	"github.com/sdkforge/sdkforge/schema/input"
)

// An Input is a schema that is not loaded yet.
type Input struct {
	// Name is what diagnostics call it.
	Name string
	// Data is nil for a schema that is in the file called Name.
	Data []byte
	// Version is for a schema that has none. It may be empty.
	Version string
}

func (in Input) open() (*source, error) {
	if in.Data == nil {
		// The file may have been found in a folder. One that is missing or too large gets the message of any other schema.
		if _, err := input.Schema.Stat(in.Name); errors.Is(err, input.ErrNotRegular) {
			return nil, unreadable(in.Name, err)
		}
		return openSource(in.Name)
	}
	return readSource(in.Name, bytes.NewReader(in.Data), int64(len(in.Data)))
}

// LoadInstalled loads the packages whose SDKs one program keeps side by side, each with [Package.Installed] set.
// A reference to one of them leads to that one, and only the others are looked for in [Options.Refs].
// Of the options, it reads Refs and Fetcher.
func LoadInstalled(inputs []Input, opts Options) ([]*Package, error) {
	lib := newLibrary(opts)
	var loaders []*loader
	for _, input := range inputs {
		src, err := input.open()
		if err != nil {
			return nil, err
		}
		l := newLoader(src, lib)
		if !l.decode() {
			return nil, l.problems.Sorted()
		}
		// "pulumi package add" forces supportPack, which moves Go's import paths.
		l.pkg.Installed, l.pkg.SupportPack = true, true
		l.pkg.Version, l.pkg.source = cmp.Or(l.pkg.Version, input.Version), src
		loaders, lib.roots = append(loaders, l), append(lib.roots, l.pkg)
	}
	for _, l := range loaders {
		l.bind()
	}
	var problems Diagnostics
	for _, l := range loaders {
		l.validate()
		l.pkg.Warnings = l.problems.Sorted()
		problems = append(problems, l.problems...)
	}
	if problems = append(problems, lib.problems...); problems.HasErrors() {
		return nil, problems.Sorted()
	}
	return lib.roots, nil
}

// InstalledFolder returns the name that "pulumi package add" gives to the SDK's folder in "sdks".
// One that Windows keeps for a device, such as "aux", gets an underscore at its end.
func (p *Package) InstalledFolder() string {
	return device.Avoid(strings.TrimPrefix(p.Namespace+"-"+p.Name, "-"))
}

package python

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/output/archive"
)

// wheelInfo names no version of sdkforge, so that an upgrade alone changes no archive.
const wheelInfo = `Wheel-Version: 1.0
Generator: sdkforge
Root-Is-Purelib: true
Tag: py3-none-any
`

var nameSeparators = regexp.MustCompile(`[-_.]+`)

// pack returns the wheel and the sdist, as the Python Packaging User Guide specifies them.
func pack(surface backend.Surface, ship backend.Shipment) ([]backend.Archive, error) {
	s := surface.(*Surface)
	s.checkPublishable(ship.Problems)
	m := s.Metadata
	if ship.Readme == nil {
		// "twine check --strict" refuses a package without a README.
		ship.Readme = []byte(cmp.Or(m.Readme, "# "+m.Name+"\n"))
	}
	files := ship.WithDocuments(ship.Files, m.ReadmePath)
	license := backend.Keep(files, func(path string) bool { return path == backend.LicenseName })
	metadata := coreMetadata(m, ship, backend.ContentsOf(files, "setup.py") != nil)
	stem := strings.ToLower(nameSeparators.ReplaceAllString(m.Name, "_")) + "-" + m.Version

	info := stem + ".dist-info"
	installed := backend.Keep(files, func(path string) bool { return strings.HasPrefix(path, m.ImportName+"/") })
	installed = append(installed, backend.Under(info+"/licenses", license)...)
	installed = append(installed, backend.Verbatim(info+"/METADATA", metadata), backend.Verbatim(info+"/WHEEL", []byte(wheelInfo)))

	sources := backend.Keep(files, func(path string) bool { return !strings.HasPrefix(path, ".") })
	sources = append(sources, backend.Verbatim("PKG-INFO", metadata))

	return []backend.Archive{
		{Name: stem + "-py3-none-any.whl", Files: installed, Format: archive.Wheel(info + "/RECORD")},
		{Name: stem + ".tar.gz", Files: backend.Under(stem, sources), Format: archive.Tarball},
	}, nil
}

// coreMetadata returns the text of METADATA and PKG-INFO. Version 2.4 is the first with licence files and expressions.
// It has to agree with what the sdist builds, and setup.py uses the older fields for the licence and the home page.
func coreMetadata(m Metadata, ship backend.Shipment, setupPy bool) []byte {
	var text []byte
	// The format is that of mail headers: a line break in a value would start another field.
	field := func(name, value string) {
		if value = strings.Join(strings.FieldsFunc(value, isLineBreak), " "); value != "" {
			text = append(text, name+": "+value+"\n"...)
		}
	}
	field("Metadata-Version", "2.4")
	field("Name", m.Name)
	field("Version", m.Version)
	field("Summary", m.Summary)
	field("Keywords", strings.Join(m.Keywords, ","))
	if m.LicenseIsSPDX && !setupPy {
		field("License-Expression", m.License)
	} else {
		field("License", m.License)
	}
	if ship.License != nil {
		field("License-File", backend.LicenseName)
	}
	if setupPy {
		field("Home-page", m.Homepage)
	} else if m.Homepage != "" {
		field("Project-URL", "Homepage, "+m.Homepage)
	}
	if m.Repository != "" {
		field("Project-URL", "Repository, "+m.Repository)
	}
	field("Requires-Python", m.RequiresPython)
	for _, requirement := range m.Requirements {
		field("Requires-Dist", requirement)
	}
	field("Description-Content-Type", "text/markdown")
	return append(append(text, '\n'), ship.Readme...)
}

// isLineBreak holds for what Python's str.splitlines splits at.
func isLineBreak(r rune) bool {
	return strings.ContainsRune("\n\r\v\f\x1c\x1d\x1e\u0085\u2028\u2029", r)
}

package pack

import (
	"cmp"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/sdkforge/sdkforge/gen/internal/backend"
	"github.com/sdkforge/sdkforge/gen/internal/python"
	"github.com/sdkforge/sdkforge/schema"
)

// wheelInfo names no version of sdkforge, so that an upgrade alone changes no archive.
const wheelInfo = `Wheel-Version: 1.0
Generator: sdkforge
Root-Is-Purelib: true
Tag: py3-none-any
`

var nameSeparators = regexp.MustCompile(`[-_.]+`)

// distributions returns the wheel and the sdist, as the Python Packaging User Guide specifies them.
func distributions(m python.Metadata, files []backend.File, docs documents) []bundle {
	if docs.readme == nil {
		// "twine check --strict" refuses a package without a README.
		docs.readme = []byte(cmp.Or(m.Readme, "# "+m.Name+"\n"))
	}
	files = docs.addTo(files, m.ReadmePath)
	license := keep(files, func(path string) bool { return path == licenseName })
	metadata := coreMetadata(m, docs, contentsOf(files, "setup.py") != nil)
	stem := strings.ToLower(nameSeparators.ReplaceAllString(m.Name, "_")) + "-" + m.Version

	info := stem + ".dist-info"
	installed := keep(files, func(path string) bool { return strings.HasPrefix(path, m.ImportName+"/") })
	installed = append(installed, under(info+"/licenses", license)...)
	installed = append(installed, backend.Verbatim(info+"/METADATA", metadata), backend.Verbatim(info+"/WHEEL", []byte(wheelInfo)))

	sources := keep(files, func(path string) bool { return !strings.HasPrefix(path, ".") })
	sources = append(sources, backend.Verbatim("PKG-INFO", metadata))

	return []bundle{
		{name: stem + "-py3-none-any.whl", files: installed, format: wheelFormat(info + "/RECORD")},
		{name: stem + ".tar.gz", files: under(stem, sources), format: writeTarball},
	}
}

// checkForPyPI warns of what PyPI would refuse. A private index may take it.
func checkForPyPI(m python.Metadata, pos schema.Pos, warnings *schema.Diagnostics) {
	const maxSummary = 512
	if strings.Contains(m.Version, "+") {
		warnings.Warnf(pos, "in Python the version is %s, and PyPI refuses a version with a local part", m.Version).
			Hint = "use a prerelease such as alpha.1, beta.1 or rc.1, without build metadata"
	}
	if utf8.RuneCountInString(m.Summary) > maxSummary {
		warnings.Warnf(pos, "PyPI refuses a summary of over %d characters", maxSummary).
			Hint = "shorten the first line of the package's description"
	}
}

// coreMetadata returns the text of METADATA and PKG-INFO. Version 2.4 is the first with licence files and expressions.
// It has to agree with what the sdist builds, and setup.py uses the older fields for the licence and the home page.
func coreMetadata(m python.Metadata, docs documents, setupPy bool) []byte {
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
	if docs.license != nil {
		field("License-File", licenseName)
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
	return append(append(text, '\n'), docs.readme...)
}

// isLineBreak holds for what Python's str.splitlines splits at.
func isLineBreak(r rune) bool {
	return strings.ContainsRune("\n\r\v\f\x1c\x1d\x1e\u0085\u2028\u2029", r)
}

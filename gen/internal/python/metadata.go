package python

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/describe"
	"github.com/sdkforge/sdkforge/gen/internal/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// Metadata describes the distribution, for its manifest and for the archives.
type Metadata struct {
	// Name is the distribution's name, not normalized. ImportName is the folder with the code.
	Name, ImportName string
	// Version is in PEP 440's normal form.
	Version string
	// Summary is the first line of the description.
	Summary string
	// Readme is Markdown. ReadmePath is where the manifest looks for it, from the SDK's folder.
	Readme, ReadmePath string
	Keywords           []string
	// License is as the schema gives it. LicenseIsSPDX says that it is a valid License-Expression.
	License       string
	LicenseIsSPDX bool

	Homepage, Repository string

	RequiresPython string
	// Requirements are sorted, as in "pulumi>=3.269.0,<4.0.0".
	Requirements []string
}

func (b *builder) metadata() Metadata {
	pkg := b.pkg
	summary, _, _ := strings.Cut(pkg.Description, "\n")
	m := Metadata{
		Name:           b.options.distribution(pkg),
		ImportName:     b.root.path,
		Summary:        strings.TrimSuffix(summary, "\r"),
		Readme:         cmp.Or(b.options.Readme, describe.Readme(pkg)),
		Keywords:       pkg.Keywords,
		License:        pkg.License,
		LicenseIsSPDX:  isSPDX(pkg.License),
		Homepage:       pkg.Homepage,
		Repository:     pkg.Repository,
		RequiresPython: cmp.Or(b.options.PythonRequires, ">=3.9"),
		Requirements:   b.requirements(),
	}
	// A release pipeline copies its own README beside the manifest. A local install has only ours.
	if m.ReadmePath = "README.md"; b.Local {
		m.ReadmePath = b.root.filePath("README.md")
	}
	b.checkNames(m)
	var ok bool
	if m.Version, ok = pep440(b.Version); !ok {
		b.problems.Errorf(pkg.Pos, "version %s cannot be written as a Python (PEP 440) version", b.Version).
			Hint = "use a prerelease such as alpha.1, beta.1, rc.1 or dev.1"
	}
	return m
}

func (b *builder) checkNames(m Metadata) {
	pos := cmp.Or(b.pkg.Language.Pos(optionsKey, "packageName"), b.pkg.Pos)
	const letters = "abcdefghijklmnopqrstuvwxyz0123456789"
	lower := strings.ToLower(m.Name)
	switch {
	case strings.Trim(lower, letters+"._-") != "" || strings.Trim(lower, "._-") != lower || !isIdentifier(m.ImportName):
		b.problems.Errorf(pos, "%q cannot be the name of a Python package", m.Name).
			Hint = "set language.python.packageName to ASCII letters and digits, with underscores between them"
	case m.ImportName == "pulumi" || m.ImportName == "semver":
		b.problems.Errorf(pos, "a Python package called %s would hide one that it needs", m.ImportName)
	case m.ImportName != m.Name:
		b.problems.Warnf(pos, "the Python package %s is imported as %s", m.Name, m.ImportName)
	}
}

// requirements are those of Pulumi's SDK, so that switching changes no lock file.
func (b *builder) requirements() []string {
	constraints := map[string]string{"pulumi": ">=" + wire.MinRuntime + ",<4.0.0"}
	for _, dep := range b.pkg.Dependencies {
		name := "pulumi_" + dep.Name
		if i := slices.IndexFunc(b.pkg.Imports, func(p *schema.Package) bool { return p.Name == dep.Name }); i >= 0 {
			imported := b.library.all[b.pkg.Imports[i]]
			name = cmp.Or(imported.options.PackageName, snakeCase(cmp.Or(imported.pkg.Namespace, "pulumi"))+"_"+dep.Name)
		}
		if constraints[name] = ""; dep.Version != "" {
			public, _, _ := strings.Cut(dep.Version, "+")
			constraints[name] = ">=" + public
		}
	}
	maps.Copy(constraints, b.options.Requires)
	if b.options.hasDicts() {
		constraints["typing-extensions"] = `>=4.11,<5; python_version < "3.11"`
	}
	constraints["packaging>=24.0"], constraints["semver>=2.8.1"] = "", ""
	var list []string
	for _, name := range slices.Sorted(maps.Keys(constraints)) {
		list = append(list, name+constraints[name])
	}
	return list
}

// isSPDX reports whether a licence is an expression of identifiers that are known to be valid. Build tools
// refuse any other as an expression, and take any text at all in the older field.
func isSPDX(license string) bool {
	const known = " 0BSD AGPL-3.0-only AGPL-3.0-or-later Apache-2.0 Artistic-2.0 BSD-2-Clause BSD-3-Clause BSL-1.0 BUSL-1.1" +
		" CC-BY-4.0 CC0-1.0 Elastic-2.0 EPL-2.0 EUPL-1.2 GPL-2.0-only GPL-2.0-or-later GPL-3.0-only GPL-3.0-or-later ISC" +
		" LGPL-2.1-only LGPL-2.1-or-later LGPL-3.0-only LGPL-3.0-or-later MIT MIT-0 MPL-2.0 Unlicense UPL-1.0 Zlib "
	words := strings.Split(license, " ")
	for i, word := range words {
		if i%2 == 0 && !strings.Contains(known, " "+word+" ") || i%2 == 1 && word != "AND" && word != "OR" {
			return false
		}
	}
	return len(words)%2 == 1
}

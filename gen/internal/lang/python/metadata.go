package python

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"deps.dev/util/pypi"
	"github.com/github/go-spdx/v2/spdxexp"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/describe"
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

// Pulumi's runtime needs this Python, and so does the SDK's own code.
const (
	defaultPythonRequires = ">=3.10"
	tooOldPython          = "3.9.99"
)

func (b *builder) metadata() Metadata {
	pkg := b.pkg
	summary, _, _ := strings.Cut(pkg.Description, "\n")
	m := Metadata{
		Name:           b.options.distribution(pkg),
		ImportName:     b.root.path,
		Summary:        strings.TrimSuffix(summary, "\r"),
		Readme:         describe.WithAdvice(cmp.Or(b.options.Readme, describe.Readme(pkg)), describe.Advice(pkg, b.Keep)),
		Keywords:       pkg.Keywords,
		License:        pkg.License,
		LicenseIsSPDX:  isSPDX(pkg.License),
		Homepage:       pkg.Homepage,
		Repository:     pkg.Repository,
		RequiresPython: cmp.Or(b.options.PythonRequires, defaultPythonRequires),
		Requirements:   b.requirements(),
	}
	// A release pipeline copies its own README beside the manifest. A local install has only ours.
	if m.ReadmePath = "README.md"; b.Local && b.Readme == nil {
		m.ReadmePath = b.root.filePath("README.md")
	}
	if admitsPython(m.RequiresPython, tooOldPython) {
		b.problems.Warnf(pkg.Language.Pos(optionsKey, "pythonRequires"), "language.python.pythonRequires admits Python 3.9, where the SDK cannot be imported").
			Hint = `leave it out, or start at "` + defaultPythonRequires + `"`
	}
	b.checkNames(m)
	var ok bool
	if m.Version, ok = pep440(cmp.Or(b.Version, backend.PlaceholderVersion)); !ok {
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
	constraints := map[string]string{}
	for _, dep := range b.pkg.Dependencies {
		name := "pulumi_" + dep.Name
		if i := slices.IndexFunc(b.pkg.Imports, func(p *schema.Package) bool { return p.Name == dep.Name }); i >= 0 {
			name = b.distributionOf(b.pkg.Imports[i])
		}
		constraints[name] = dependencyConstraint(dep)
	}
	maps.Copy(constraints, b.options.Requires)
	// The program links a package that is installed beside this one. A requirement on it could only
	// disagree with that link, or fetch the name from a registry, where it may be a stranger's.
	for _, other := range b.pkg.Imports {
		maps.DeleteFunc(constraints, func(name, _ string) bool {
			return other.Installed && pypi.CanonPackageName(name) == pypi.CanonPackageName(b.distributionOf(other))
		})
	}
	constraints["pulumi"] = b.needs.Requirement(constraints["pulumi"], b.pkg.Language.Pos(optionsKey, "requires", "pulumi"))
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

func (b *builder) distributionOf(other *schema.Package) string {
	return cmp.Or(b.library.all[other].options.PackageName, snakeCase(cmp.Or(other.Namespace, "pulumi"))+"_"+other.Name)
}

// dependencyConstraint returns the range for a package that the schema lists under "dependencies".
func dependencyConstraint(dep schema.Dependency) string {
	if dep.Version == "" {
		return ""
	}
	public, _, _ := strings.Cut(dep.Version, "+")
	return ">=" + public
}

// isSPDX reports whether a licence is an SPDX expression in its normal form. Build tools
// refuse or rewrite any other as an expression, and take any text at all in the older field.
func isSPDX(license string) bool {
	options := spdxexp.ValidateLicensesOptions{FailDeprecatedLicenses: true, FailAllDocumentRefs: true}
	normal, _ := spdxexp.ValidateAndNormalizeLicensesWithOptions([]string{license}, options)
	return slices.Equal(normal, []string{license})
}

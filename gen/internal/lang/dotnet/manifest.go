package dotnet

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/github/go-spdx/v2/spdxexp"

	"github.com/sdkforge/sdkforge/gen/internal/core/describe"
)

// The oldest releases of the runtime that have all that an SDK calls. Their major version is the last that it takes.
const (
	runtimeRange          = "[3.76.1.0,4)"
	extensionRuntimeRange = "[3.109.0,4)"
)

// A manifest holds what the project file says. Its exported fields are read by the template.
type manifest struct {
	// ID names the NuGet package, the assembly and the project file.
	ID, Version, Frameworks         string
	Authors, Description, License   string
	ProjectURL, RepositoryURL, Tags string
	Packages                        []packageReference
	Projects                        []string

	readme, license []byte
	utilitiesPath   string
}

type packageReference struct {
	ID, Version string
	// IsSDK marks another provider's SDK, whose version.txt must not take the place of this one's.
	IsSDK bool
}

func (c *catalog) packageID() string { return strings.ReplaceAll(c.root.full, "@", "") }

func (b *builder) buildManifest() {
	pkg := b.pkg
	b.manifest = manifest{
		ID: b.packageID(), Version: b.req.Version, Frameworks: cmp.Or(b.opts.TargetFramework, defaultFramework),
		Authors: cmp.Or(pkg.Publisher, b.packageID()), Description: pkg.Description, License: b.licenseExpression(),
		ProjectURL: pkg.Homepage, RepositoryURL: pkg.Repository, Tags: strings.Join(pkg.Keywords, " "),
		Projects: b.opts.ProjectReferences, readme: b.req.Readme, license: b.req.License,
	}
	if b.manifest.readme == nil {
		// NuGet refuses an empty README.
		b.manifest.readme = []byte(cmp.Or(describe.Readme(pkg), "# "+b.manifest.ID+"\n"))
	}

	versions := map[string]string{}
	maps.Copy(versions, b.opts.PackageReferences)
	require := func(id, version string) {
		isListed := func(name string) bool { return strings.EqualFold(name, id) }
		isProject := func(file string) bool { return path.Base(strings.ReplaceAll(file, `\`, "/")) == id+".csproj" }
		if !slices.ContainsFunc(slices.Collect(maps.Keys(versions)), isListed) && !slices.ContainsFunc(b.opts.ProjectReferences, isProject) {
			versions[id] = version
		}
	}
	if b.plugin.Extension != nil {
		require("Pulumi", extensionRuntimeRange)
	}
	require("Pulumi", runtimeRange)
	isSDK := map[string]bool{}
	for _, imported := range pkg.Imports {
		if c := b.imported[imported]; c != nil {
			require(c.packageID(), cmp.Or(imported.Version, "*"))
			isSDK[c.packageID()] = true
		}
	}
	for _, id := range slices.Sorted(maps.Keys(versions)) {
		b.manifest.Packages = append(b.manifest.Packages, packageReference{id, versions[id], isSDK[id] || strings.HasPrefix(id, "Pulumi.")})
	}
}

// licenseExpression returns the schema's licence, if NuGet would pack it: it takes only current SPDX identifiers.
func (b *builder) licenseExpression() string {
	if b.pkg.License == "" {
		return ""
	}
	options := spdxexp.ValidateLicensesOptions{FailDeprecatedLicenses: true, FailAllLicenseRefs: true, FailAllDocumentRefs: true}
	if normal, _ := spdxexp.ValidateAndNormalizeLicensesWithOptions([]string{b.pkg.License}, options); len(normal) == 1 {
		return normal[0]
	}
	b.problems.Warnf(b.pkg.Pos, "the licence %q is left out of the NuGet package, because it is no SPDX expression", b.pkg.License).
		Hint = `write one such as "Apache-2.0", or give the text with --license`
	return ""
}

// HasManyFrameworks reports whether the project is built for more than one framework.
func (m *manifest) HasManyFrameworks() bool { return strings.Contains(m.Frameworks, ";") }

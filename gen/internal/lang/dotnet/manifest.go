package dotnet

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/describe"
	"github.com/sdkforge/sdkforge/gen/internal/core/runtimes"
)

const runtimePackage = "Pulumi"

// A manifest holds what the project file says. Its exported fields are read by the template.
type manifest struct {
	// ID names the NuGet package, the assembly and the project file.
	ID, Version, Frameworks         string
	Authors, Description, License   string
	ProjectURL, RepositoryURL, Tags string
	Packages                        []packageReference
	Projects                        []string
	// HasVersion is false if Version is only a placeholder. Then version.txt is left for a release's build to write.
	HasVersion bool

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
		ID: b.packageID(), Version: cmp.Or(b.req.Version, backend.PlaceholderVersion), HasVersion: b.req.Version != "",
		Frameworks: cmp.Or(b.opts.TargetFramework, defaultFramework),
		Authors:    cmp.Or(pkg.Publisher, b.packageID()), Description: pkg.Description, License: b.licenseExpression(),
		ProjectURL: pkg.Homepage, RepositoryURL: pkg.Repository, Tags: strings.Join(pkg.Keywords, " "),
		Projects: b.opts.ProjectReferences, readme: b.req.Readme, license: b.req.License,
	}
	if b.manifest.readme == nil {
		// NuGet refuses an empty README.
		b.manifest.readme = []byte(describe.WithAdvice(cmp.Or(describe.Readme(pkg), "# "+b.manifest.ID+"\n"), describe.Advice(pkg, b.req.Keep)))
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
	require(runtimePackage, "")
	for id, pin := range versions {
		if strings.EqualFold(id, runtimePackage) {
			versions[id] = runtimes.Of(runtimes.DotNet, pkg, "", &b.problems).Requirement(pin, pkg.Language.Pos(optionsKey, "packageReferences", id))
		}
	}
	isSDK := map[string]bool{}
	for _, imported := range pkg.Imports {
		switch c := b.imported[imported]; {
		case c != nil && imported.Installed:
			// NuGet knows nothing of the SDK in the next folder.
			maps.DeleteFunc(versions, func(id, _ string) bool { return strings.EqualFold(id, c.packageID()) })
			b.manifest.Projects = append(slices.Clip(b.manifest.Projects), "../"+imported.InstalledFolder()+"/"+c.packageID()+".csproj")
		case c != nil:
			require(c.packageID(), cmp.Or(imported.Version, "*"))
			isSDK[c.packageID()] = true
		}
	}
	for _, id := range slices.Sorted(maps.Keys(versions)) {
		b.manifest.Packages = append(b.manifest.Packages, packageReference{id, versions[id], isSDK[id] || strings.HasPrefix(id, "Pulumi.")})
	}
}

// HasManyFrameworks reports whether the project is built for more than one framework.
func (m *manifest) HasManyFrameworks() bool { return strings.Contains(m.Frameworks, ";") }

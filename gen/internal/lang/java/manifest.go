package java

import (
	"cmp"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/runtimes"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/schema/device"
)

// The versions that an SDK asks for unless its schema says otherwise. They are those of Pulumi's SDKs.
const (
	runtimeArtifact = "com.pulumi:pulumi"
	nexusPlugin     = "2.0.0"

	junitPlatform = "JUnitPlatform"
)

var defaultDependencies = map[string]string{
	"com.google.code.gson:gson":       "2.8.9",
	"com.google.code.findbugs:jsr305": "3.0.2",
}

// A manifest is what the build files say. The templates read its fields.
type manifest struct {
	coordinates
	Name, Description, URL string
	// Each of these is nil if the schema does not tell.
	License   *license
	Developer *developer
	SCM       *scm

	Dependencies []coordinates
	Repositories []string
	// Project is Gradle's name for the build.
	Project string
	// NexusPlugin is the version of the Gradle plugin that publishes to Maven Central, or empty.
	NexusPlugin string
	JUnit       bool
}

type (
	coordinates struct{ Group, Artifact, Version string }
	license     struct{ Name, URL string }
	developer   struct{ ID, Name, Email, URL string }
	scm         struct{ Connection, URL string }
)

func (c coordinates) key() string { return c.Group + ":" + c.Artifact }

// coordinates returns what Maven calls a package's SDK, without the version.
func (c *catalog) coordinates() coordinates {
	if c.isPulumis() {
		return coordinates{Group: pulumiGroup, Artifact: c.pkg.Name}
	}
	return coordinates{Group: c.opts.base(), Artifact: c.pkg.Name}
}

// isPulumis reports whether Pulumi publishes a package. Its generator goes by the publisher or the homepage. But many third
// parties keep the homepage of the template that they started from, so that counts only if nothing else speaks against it.
func (c *catalog) isPulumis() bool {
	if strings.EqualFold(c.pkg.Publisher, "pulumi") {
		return true
	}
	home, err := url.Parse(c.pkg.Homepage)
	publisher, _, _ := strings.Cut(strings.ToLower(c.pkg.Publisher), " ")
	return err == nil && (strings.HasSuffix("."+home.Host, ".pulumi.com") || home.Host == "pulumi.io") &&
		(publisher == "" || publisher == "pulumi") && c.opts.isInPulumiGroup()
}

// resourceFolder returns where the runtime looks for the SDK's version and plugin, inside the jar.
func (c *catalog) resourceFolder() string {
	return device.Avoid(strings.ReplaceAll(c.opts.base(), ".", "/") + "/" + c.pkg.Name)
}

func (c *catalog) resourcePath(name string) string {
	return "src/main/resources/" + c.resourceFolder() + "/" + name
}

func (s *Surface) isParameterized() bool { return s.pkg.Parameterization != nil }

// buildManifest leaves the manifest nil for an SDK that is compiled as part of a program.
// An installed one is too, but needs a POM from which the program's build learns its name and its dependencies.
func (b *builder) buildManifest() {
	pkg := b.pkg
	if !pkg.Installed && (b.req.Local || b.opts.BuildFiles == "none") {
		return
	}
	m := &manifest{
		coordinates:  b.coordinates(),
		Name:         cmp.Or(pkg.DisplayName, pkg.Name),
		Description:  strings.TrimSpace(pkg.Description),
		URL:          cmp.Or(pkg.Repository, pkg.Homepage),
		License:      licenseOf(pkg.License),
		Dependencies: b.dependencies(),
		Repositories: slices.Sorted(slices.Values(b.opts.Repositories)),
		Project:      b.opts.base() + "." + pkg.Name,
		NexusPlugin:  b.opts.NexusPlugin,
		JUnit:        b.opts.GradleTest == junitPlatform,
	}
	m.Version = cmp.Or(b.version, backend.PlaceholderVersion)
	if b.opts.BuildFiles == "" || b.opts.BuildFiles == "gradle-nexus" {
		m.NexusPlugin = cmp.Or(m.NexusPlugin, nexusPlugin)
	}
	if pkg.Repository != "" {
		m.SCM = &scm{"scm:git:" + pkg.Repository, pkg.Repository}
	}
	if b.isPulumis() {
		m.Name, m.Developer = "pulumi-"+pkg.Name, &developer{ID: "pulumi", Name: "Pulumi", Email: "support@pulumi.com"}
	} else if pkg.Publisher != "" {
		m.Developer = &developer{ID: strings.ToLower(strings.Join(strings.Fields(pkg.Publisher), "-")), Name: pkg.Publisher, URL: pkg.Homepage}
	}
	if b.manifest = m; !pkg.Installed {
		b.checkManifest()
	}
}

// spdxID matches one licence, as opposed to an expression or a sentence.
var spdxID = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9.+-]*$`)

func licenseOf(text string) *license {
	switch {
	case text == "":
		return nil
	case text == "Apache-2.0":
		return &license{"The Apache License, Version 2.0", "https://www.apache.org/licenses/LICENSE-2.0.txt"}
	case spdxID.MatchString(text):
		return &license{text, "https://spdx.org/licenses/" + text + ".html"}
	default:
		return &license{Name: text}
	}
}

// checkManifest says in one warning which keys the schema needs before Maven Central takes the POM.
func (b *builder) checkManifest() {
	m := b.manifest
	if !mavenID.MatchString(m.Group) {
		b.problems.Errorf(b.pkg.Language.Pos(optionsKey, "basePackage"), "%q cannot be a group in Maven", m.Group).
			Hint = `write a domain name backwards, such as "com.example"`
	}
	if b.isPulumis() && !b.opts.isInPulumiGroup() {
		b.problems.Warnf(b.pkg.KeyPos("publisher"), "the Maven group is %s and not %s, because the publisher is Pulumi", pulumiGroup, b.opts.base()).
			Hint = "Maven Central takes that group only from Pulumi: if the package is yours, name yourself as the publisher"
	}
	var missing []string
	for _, key := range [...]struct {
		name    string
		present bool
	}{
		{`"description"`, m.Description != ""},
		{`"license"`, m.License != nil},
		{`"publisher"`, m.Developer != nil},
		{`"repository"`, m.SCM != nil},
		{`"language.java.basePackage" (the group ` + pulumiGroup + ` is Pulumi's)`, m.Group != pulumiGroup || b.isPulumis()},
	} {
		if !key.present {
			missing = append(missing, key.name)
		}
	}
	if len(missing) > 0 {
		b.problems.Warnf(b.pkg.Pos, "Maven Central would refuse the Java SDK, because the schema has no %s", strings.Join(missing, ", ")).
			Hint = `if the SDK is not published there, ignore this, or set language.java.buildFiles to "none"`
	}
}

var mavenID = regexp.MustCompile(`^[A-Za-z0-9_.-]+$`)

func (b *builder) dependencies() []coordinates {
	versions := maps.Clone(defaultDependencies)
	for _, dep := range b.pkg.Dependencies {
		if i := slices.IndexFunc(b.pkg.Imports, func(other *schema.Package) bool { return other.Name == dep.Name }); i >= 0 && dep.Version != "" {
			versions[b.catalogOf(b.pkg.Imports[i]).coordinates().key()] = dep.Version
		}
	}
	maps.Copy(versions, b.opts.Dependencies)
	versions[runtimeArtifact] = runtimes.Of(runtimes.Java, b.pkg, "", &b.problems).
		Requirement(versions[runtimeArtifact], b.pkg.Language.Pos(optionsKey, "dependencies", runtimeArtifact))

	var list []coordinates
	for _, key := range slices.Sorted(maps.Keys(versions)) {
		group, artifact, _ := strings.Cut(key, ":")
		if !mavenID.MatchString(group) || !mavenID.MatchString(artifact) || strings.TrimSpace(versions[key]) == "" || pomText(versions[key]) != versions[key] {
			b.problems.Errorf(b.pkg.Language.Pos(optionsKey, "dependencies", key), "%q at version %q is no dependency that Maven knows", key, versions[key]).
				Hint = `write it as "com.pulumi:aws": "7.0.0"`
		}
		list = append(list, coordinates{group, artifact, versions[key]})
	}
	for _, other := range b.pkg.Imports {
		// The group may not be the usual one, so any artifact of that name will do.
		isOther := func(dep coordinates) bool { return dep.Artifact == other.Name }
		if other.Installed {
			// The program compiles the two together.
			list = slices.DeleteFunc(list, isOther)
		} else if c := b.imported[other]; c != nil && !slices.ContainsFunc(list, isOther) {
			b.problems.Warnf(b.pkg.Pos, "the Java SDK imports %s, but does not depend on it", c.coordinates().key()).
				Hint = "add it to language.java.dependencies"
		}
	}
	return list
}

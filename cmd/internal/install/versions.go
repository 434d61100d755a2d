package install

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/plugin"
	"github.com/sdkforge/sdkforge/gen/project"
	"github.com/sdkforge/sdkforge/gen/usage"
	"github.com/sdkforge/sdkforge/schema"
)

// Entry returns how the project would get another version of a package that it lists, and the version that it pins.
// For any other package that is the query as it is, and no version.
func (p *Program) Entry(q plugin.Query) (other plugin.Query, pinned string, err error) {
	if p.project == nil {
		return q, "", nil
	}
	settings, err := project.FindIn(p.dir)
	if err != nil {
		return q, "", err
	}
	entries, err := listEntries(p.project, cmp.Or(settings, &project.File{}))
	i := slices.IndexFunc(entries, func(e *entry) bool { return e.key == q.Source || e.query.Source == q.Source })
	switch {
	case err != nil || i < 0:
		return q, "", err
	case entries[i].file != "" || len(entries[i].query.Parameters)+len(entries[i].query.Extensions) > 0:
		return q, "", fmt.Errorf("the project makes %s from a file or from parameters, so a version does not name its schema\n"+
			"  write both schemas with \"pulumi package get-schema\", and name the two files", q.Source)
	}
	q.Source, q.Server = entries[i].query.Source, entries[i].query.Server
	return q, strings.TrimPrefix(entries[i].query.Version, "v"), nil
}

// A pin is a kind of file that can have the exact version of a dependency. In its pattern, NAME stands for the dependency's name.
type pin struct{ files, pattern string }

const exact = `v?(\d+\.\d+\.\d+[\w.+-]*)`

// pins has the surest first. A range, such as ^4.0.0, does not say what is installed.
var pins = map[string][]pin{
	"nodejs": {
		{"package-lock.json", `"node_modules/NAME":\s*\{\s*"version":\s*"` + exact},
		{"yarn.lock", `(?m)^"?NAME@[^\n]*\n\s+version:? "?` + exact},
		{"pnpm-lock.yaml", `(?m)^\s+['"]?NAME['"]?:\s+specifier:.*\s+version: ` + exact},
		{"bun.lock", `"NAME": \["NAME@` + exact},
		{"node_modules/NAME/package.json", `(?m)^.{0,8}"version":\s*"` + exact},
		{"package.json", `"NAME":\s*"=?` + exact + `"`},
	},
	"python": {
		{"*.lock", `(?i)name = "NAME"\s+version = "` + exact},
		{"*/lib/*/site-packages/NAME/pulumi-plugin.json", `"version":\s*"` + exact},
		{"requirements*.txt", `(?im)^\s*NAME\s*==\s*` + exact},
		{"pyproject.toml", `(?i)["']NAME\s*==\s*` + exact},
	},
	"go":     {{"go.mod", `(?m)^(?:require)?\s*NAME(?:/v\d+)? ` + exact}},
	"java":   {{"pom.xml", `<artifactId>NAME</artifactId>\s*<version>` + exact}, {"build.gradle*", `:NAME:` + exact}, {"*/build.gradle*", `:NAME:` + exact}},
	"dotnet": {{"obj/project.assets.json", `(?i)"NAME/` + exact}, {"*.*proj", `(?i)"NAME"\s+Version="` + exact + `"`}, {"Directory.Packages.props", `(?i)"NAME"\s+Version="` + exact + `"`}},
}

// Versions returns those of a package's SDK that the program's lock file or manifest has, and that file's name.
func (p *Program) Versions(pkg *schema.Package) (versions []string, file string) {
	for _, language := range p.languages {
		sdks, err := gen.Generate(pkg, gen.Options{Languages: []string{language}, Only: []string{pkg.Config.Token}, TrustOverlays: true})
		if err != nil {
			continue
		}
		name := dependencyName(language, sdks.PublishedAs(language))
		// A workspace has its lock file further up.
		for dir, _ := filepath.Abs(p.dir); ; dir = filepath.Dir(dir) {
			if versions, file = pinned(dir, language, name); versions != nil {
				return versions, file
			}
			if _, err := os.Lstat(filepath.Join(dir, ".git")); err == nil || dir == filepath.Dir(dir) {
				break
			}
		}
	}
	return nil, ""
}

var goPackage = regexp.MustCompile(`(/v\d+)?/go/.*`)

// dependencyName returns what a manifest calls an SDK, in any of its major versions.
func dependencyName(language, published string) string {
	switch language {
	case "go":
		return goPackage.ReplaceAllString(published, "")
	case "java":
		return published[strings.IndexByte(published, ':')+1:]
	default:
		return published
	}
}

func pinned(dir, language, name string) (versions []string, file string) {
	spelled := regexp.QuoteMeta(name)
	if language == "python" {
		spelled = strings.NewReplacer("_", "[-_]", "-", "[-_]").Replace(spelled)
	}
	for _, pin := range pins[language] {
		pattern := regexp.MustCompile(strings.ReplaceAll(pin.pattern, "NAME", spelled))
		files, _ := fs.Glob(os.DirFS(dir), strings.ReplaceAll(pin.files, "NAME", name))
		for _, file := range files {
			text, _ := usage.ReadText(filepath.Join(dir, file)) // One that cannot be read pins nothing.
			for _, match := range pattern.FindAllStringSubmatch(text, -1) {
				versions = append(versions, match[1])
			}
			if slices.Sort(versions); versions != nil {
				return slices.Compact(versions), file
			}
		}
	}
	return nil, ""
}

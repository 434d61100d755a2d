package migrate

import (
	"cmp"
	"path"
	"regexp"
	"slices"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/clone"
	"github.com/sdkforge/sdkforge/schema/semantic"
)

var (
	makeVersion     = regexp.MustCompile(`(?m)^(?:PROVIDER_)?VERSION\s*[?:]?=\s*(\S+)\s*$`)
	manifestVersion = regexp.MustCompile(`"version"\s*:\s*"([^"]+)"`)
)

// findVersion returns the version that the repository commits its SDKs with: one that is
// not the schema's, [gen.NoVersion], or "".
func (p *Plan) findVersion() string {
	var shipped string
	canOmit := !p.pkg.SupportPack && p.pkg.Parameterization == nil
	var without []string
	for _, language := range p.languages {
		manifests := p.shippedFiles(language, "pulumi-plugin.json", "package.json")
		if len(manifests) == 0 || p.hasSwitched(language) {
			continue
		}
		version := firstVersion(manifestVersion, p.repo.read(manifests[0]))
		if shipped = cmp.Or(shipped, version); version == "" && canOmit {
			without = append(without, language)
		}
	}
	// Where the commit is the package, a placeholder would become the version of the plugin that users ask for.
	// ci-mgmt is the exception: it stamps the real version into a commit of its own.
	makefile := p.repo.read("Makefile")
	exposed := slices.ContainsFunc(without, clone.IsPublishedFromGit)
	stampsTag := isCIMgmts(makefile) && makeVersion.MatchString(makefile)
	switch {
	case len(without) > 0 && shipped == "", exposed && !stampsTag:
		return gen.NoVersion
	case p.pkg.Version != "":
		return ""
	}
	return cmp.Or(firstVersion(makeVersion, makefile), shipped)
}

// firstVersion returns the first semantic version that a pattern captures in a text, or "".
func firstVersion(pattern *regexp.Regexp, text string) string {
	for _, m := range pattern.FindAllStringSubmatch(text, -1) {
		if version, err := semantic.Version(m[1]); err == nil {
			return version
		}
	}
	return ""
}

// shippedFiles returns the files of a language's SDK that have one of these names, the nearest to its top first.
func (p *Plan) shippedFiles(language string, names ...string) []string {
	files := matching(p.repo.files, func(f string) bool {
		return slices.Contains(names, path.Base(f)) && isInside(f, p.folderOf(language)) && !sideFolder.MatchString(f)
	})
	slices.SortStableFunc(files, func(a, b string) int { return len(path.Dir(a)) - len(path.Dir(b)) })
	return files
}

// stamps reports whether the pipeline is to give its version to a language's generator. An SDK
// that is committed with no version gets it later, from the lines that build the package.
func (p *Plan) stamps(language string) bool {
	if p.Project.SDKVersion != gen.NoVersion || slices.Contains(p.uncommitted, language) {
		return true
	}
	var options struct {
		Respects bool `json:"respectSchemaVersion"`
	}
	_ = p.pkg.Language.Decode(cmp.Or(habitsOf[language].optionsKey, language), &options) // Generating reports what is wrong with the options.
	return options.Respects && !clone.IsPublishedFromGit(language)
}

package migrate

import (
	"cmp"
	"errors"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/mod/semver"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/schema"
)

// An SDK's floor is the oldest Pulumi that it accepts. Here it has a "v" in front, as package semver needs.

// A requirement says where a language's SDK states its floor.
type requirement struct {
	// manifests are the names of the files, and pattern captures the version in one.
	manifests []string
	pattern   *regexp.Regexp
	// shipped returns those files of the shipped SDK, if they need not be in its folder.
	shipped func(*Plan) []string
}

// floorIn returns the floor that a manifest states, but none below what sdkforge goes back to, or "".
func (r requirement) floorIn(manifest string) string {
	m := r.pattern.FindStringSubmatch(manifest)
	if m == nil || !semver.IsValid("v"+m[1]) {
		return ""
	}
	return slices.MaxFunc([]string{semver.Canonical("v" + m[1]), "v" + gen.OldestPulumi}, semver.Compare)
}

// findMinPulumi returns the highest of the shipped SDKs' floors with which no new SDK has a higher floor than its shipped one.
// An SDK asks only for what it uses, so a high value costs users nothing, while a low one leaves things out.
// If none will do, it returns the lowest that the schema can be generated for, or "".
func (p *Plan) findMinPulumi() (version string) {
	floors := p.shippedFloors()
	if len(floors) == 0 || slices.ContainsFunc(p.repo.files, p.hasExists) {
		return ""
	}
	opts := p.withoutOverlays()
	opts.Languages, opts.Local = slices.Sorted(maps.Keys(floors)), true // Local gives Go a go.mod.
	for _, floor := range slices.Backward(slices.Compact(slices.SortedFunc(maps.Values(floors), semver.Compare))) {
		opts.MinPulumi = floor[1:]
		sdks, err := gen.Generate(p.pkg, opts)
		if problems, _ := errors.AsType[schema.Diagnostics](err); problems.Has(gen.NeedsNewerPulumi) {
			break
		}
		// The trial reports any other error.
		if version = opts.MinPulumi; err != nil || !raisesAny(sdks, floors) {
			break
		}
	}
	return version
}

func (p *Plan) shippedFloors() map[string]string {
	floors := map[string]string{}
	for _, language := range p.languages {
		r := habitsOf[language].requirement
		files := p.shippedFiles(language, r.manifests...)
		if r.shipped != nil {
			files = r.shipped(p)
		}
		for _, file := range files {
			if floor := r.floorIn(p.repo.read(file)); floor != "" {
				floors[language] = cmp.Or(floors[language], floor)
			}
		}
	}
	return floors
}

func raisesAny(sdks *gen.SDKs, floors map[string]string) bool {
	for name, contents := range sdks.Files() {
		language, _, _ := strings.Cut(name, "/")
		r := habitsOf[language].requirement
		if slices.Contains(r.manifests, path.Base(name)) && semver.Compare(r.floorIn(string(contents)), floors[language]) > 0 {
			return true
		}
	}
	return false
}

var existsCall = regexp.MustCompile(`xists(Resource|_resource)\(`)

// hasExists reports a shipped file with a resource's "exists". Users keep that, even if a pin in the schema is older than it needs.
func (p *Plan) hasExists(file string) bool {
	return isInside(file, p.Project.Out) && existsCall.MatchString(p.repo.readExactly(file))
}

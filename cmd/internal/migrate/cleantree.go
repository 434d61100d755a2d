package migrate

import (
	"context"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/cmd/internal/stamp"
)

// ci-mgmt's workflows build the SDKs with the real version, and then fail if a file has changed
// that is not in a fixed list. So any other file that holds the version must stay out of git.
var allowedChanges = regexp.MustCompile(`(?m)^ *allowed-changes: *\|-?\n((?: +[^\s:#]+\n)+)`)

// passCleanTreeCheck ignores the new files that would fail that check, and returns all that have to be ignored.
func (p *Plan) passCleanTreeCheck(ctx context.Context) ([]string, error) {
	var globs []string
	for _, file := range matching(p.repo.files, func(f string) bool { return isInside(f, ".github/workflows") }) {
		for _, list := range allowedChanges.FindAllStringSubmatch(read(file), -1) {
			globs = append(globs, strings.Fields(list[1])...)
		}
	}
	if len(globs) == 0 {
		return nil, nil
	}
	stamped, err := stamp.Files(p.pkg, p.trial.Options())
	if err != nil {
		return nil, err
	}
	asPattern := strings.NewReplacer(`\*\*/`, `(.*/)?`, `\*\*`, `.*`, `\*`, `[^/]*`, "\n", "|")
	allowed := regexp.MustCompile("^(" + asPattern.Replace(regexp.QuoteMeta(strings.Join(globs, "\n"))) + ")$")
	var tracked, untracked []string
	for _, name := range slices.Sorted(maps.Keys(stamped)) {
		switch name = path.Join(p.Project.Out, name); {
		case allowed.MatchString(p.repo.prefix + name):
		case p.repo.blobs[name] != "":
			tracked = append(tracked, name)
		default:
			untracked = append(untracked, name)
		}
	}
	if len(tracked) > 0 {
		p.step("CI fails if a build changes a file that is not under \"allowed-changes\" in its workflows, and these hold the version:",
			"  "+strings.Join(tracked, ", "), `Add them to that list, or ignore them and run "git rm --cached" on them.`)
	}

	rules, err := p.repo.ignoreRules(ctx, untracked)
	visible := matching(untracked, func(name string) bool {
		return !slices.ContainsFunc(rules, func(rule ignoreRule) bool { return slices.Contains(rule.hides, name) })
	})
	if len(visible) > 0 {
		text := readExactly(".gitignore") + "\n# These hold the version that CI stamps, and its check for a clean tree does not know them.\n/" + strings.Join(visible, "\n/") + "\n"
		p.files = append(p.files, newFile{".gitignore", "also ignores " + someOf(visible) + ", whose version CI changes", strings.TrimLeft(text, "\n")})
	}
	return untracked, err
}

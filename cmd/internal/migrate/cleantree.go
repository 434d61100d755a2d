package migrate

import (
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/clone"
	"github.com/sdkforge/sdkforge/gen/stamp"
)

// A pipeline builds the SDKs with the real version, and then fails if a file has changed. ci-mgmt's
// workflows have a fixed list of exceptions. So any other file that holds the version must stay out of git.
var (
	cleanTreeCheck = regexp.MustCompile(`git-status-check-action|worktree-is-clean|git diff\S* .*--(exit-code|quiet)|git status .*(--porcelain|--short|-s\b)`)
	allowedChanges = regexp.MustCompile(`(?m)^ *allowed-changes: *\|-?\n((?: +[^\s:#]+\n)+)`)
)

// sortStamped returns the new files that hold the version: those that may stay out
// of a commit, since each build generates them, and those of them that have to.
func (p *Plan) sortStamped() (may, must []string, err error) {
	stamped, err := stamp.Files(p.pkg, p.trial.Options())
	if err != nil {
		return nil, nil, err
	}
	var globs []string
	for _, list := range allowedChanges.FindAllStringSubmatch(p.repo.pipelineText, -1) {
		globs = append(globs, strings.Fields(list[1])...)
	}
	asPattern := strings.NewReplacer(`\*\*/`, `(.*/)?`, `\*\*`, `.*`, `\*`, `[^/]*`, "\n", "|")
	allowed := regexp.MustCompile("^(" + asPattern.Replace(regexp.QuoteMeta(strings.Join(globs, "\n"))) + ")$")
	hasList, hasCheck := len(globs) > 0, cleanTreeCheck.MatchString(p.repo.pipelineText)

	var stuck []string
	for _, name := range slices.Sorted(maps.Keys(stamped)) {
		language, _, _ := strings.Cut(name, "/")
		name = path.Join(p.Project.Out, name)
		canStayOut := p.repo.blobs[name] == "" && !clone.IsPublishedFromGit(language)
		if canStayOut {
			may = append(may, name)
		}
		switch {
		case !p.stamps(language) || allowed.MatchString(p.repo.prefix+name):
		// A check with no list is known to pass only with the files that were there. In an SDK that is new, it says nothing.
		case canStayOut && (hasList || hasCheck && slices.Contains(p.switching, language)):
			must = append(must, name)
		case hasList:
			stuck = append(stuck, name)
		}
	}
	if len(stuck) > 0 {
		p.step("CI fails if a build changes a file that is not under \"allowed-changes\" in its workflows, and these hold the version:",
			"  "+strings.Join(stuck, ", "), "Add them to that list.")
	}
	return may, must, nil
}

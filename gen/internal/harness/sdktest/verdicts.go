package sdktest

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/review"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

var editCount = flag.Int("edits", 2*len(edits), "the number of random revisions that the review is held to")

// CheckEdits commits random edits of a schema and of its project, and has the command review each, in both directions.
// It fails unless the review reports, in the language, all that view finds lost or retyped.
func CheckEdits(t *testing.T, language string, view Viewer) {
	t.Helper()
	cases, repo := editedCases(t, language, *editCount), t.TempDir()
	exports, command := view(t, cases), filepath.Join(t.TempDir(), "sdkforge.exe") // Windows needs the ending, and no other system minds it.
	testkit.Go(t, testkit.Path(), "build", "-o", command, "./cmd/sdkforge")
	git := func(args ...string) {
		testkit.Git(t, repo, append([]string{"-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgSign=false"}, args...)...)
	}
	git("init", "--quiet")
	for i, c := range cases {
		git("--work-tree", c.Dir, "add", "--all")
		git("commit", "--quiet", "--allow-empty", "--message", c.Name)
		git("branch", "r"+strconv.Itoa(i))
	}
	differences := 0
	for i := 1; i < len(cases); i++ {
		for _, pair := range [][2]int{{0, i}, {i, 0}} {
			from, to := pair[0], pair[1]
			cmd := exec.CommandContext(t.Context(), command, "review", "--format=json", "--fail-on=never", "--quiet",
				"r"+strconv.Itoa(from)+":schema.json", "r"+strconv.Itoa(to)+":schema.json")
			cmd.Dir, cmd.Stderr = repo, os.Stderr
			out, err := cmd.Output()
			must(t, err)
			v := verdict{language: language, declared: cases[from].Declarations(t, language)}
			must(t, json.Unmarshal(out, &v.Report))
			has, named := map[string]bool{}, map[string]bool{}
			for _, e := range exports[to] {
				has[identity(language, e)], named[e.Name] = true, true
			}
			for _, e := range exports[from] {
				if has[identity(language, e)] || e.PassedOn && !isHelper(e) {
					continue
				}
				if differences++; !v.reports(e, !named[e.Name]) {
					t.Errorf("from %s\nto %s\nthe review is silent on %s", cases[from].Name, cases[to].Name, e)
					break
				}
			}
		}
	}
	if t.Logf("%d exports were lost or retyped", differences); differences == 0 {
		t.Error("no edit changed an export, so nothing was checked")
	}
}

// identity spells an export. In TypeScript and Python a union is the same type in any order.
func identity(language string, e Export) string {
	if language == "nodejs" || language == "python" {
		e.Type = membersOfUnion.ReplaceAllStringFunc(e.Type, func(members string) string {
			return strings.Join(slices.Sorted(slices.Values(strings.Fields(strings.NewReplacer("Union[", "", ",", "").Replace(members)))), " ")
		})
	}
	text := Export{Kind: e.Kind, Name: e.Name, Type: e.Type, Optional: e.Optional, KeywordOnly: e.KeywordOnly}.String()
	for _, p := range e.Parameters {
		text += " " + identity(language, p)
	}
	return text
}

var membersOfUnion = regexp.MustCompile(`\w+( \| \w+)+|Union\[\w+(, \w+)+`)

func isHelper(e Export) bool {
	return strings.HasSuffix(e.Name, "Oil") || strings.HasSuffix(e.Name, "Sweep") || strings.Contains(strings.ToLower(e.Name), "helpers")
}

// A verdict is a review in one language, with the declarations of its old side. Those only say whose an export is.
type verdict struct {
	review.Report
	language string
	declared []*api.Declaration
}

// reports tells whether a finding is about an export. For one that is lost it has to do harm.
// One that is retyped may be harmless, as an input that takes more is. For a property the finding then has to show a declaration.
func (v *verdict) reports(e Export, isLost bool) bool {
	return slices.ContainsFunc(v.Changes, func(c review.Change) bool {
		i := slices.IndexFunc(c.Declarations, func(d review.Declaration) bool { return d.Language == v.language })
		level := c.Impact.Of(v.language)
		if level == review.None && (isLost || i < 0 && len(e.Parameters) == 0) {
			return false
		}
		if isHelper(e) {
			return c.Rule == "overlay-changed" && level == review.Breaks
		}
		var lost []string
		if i >= 0 {
			lost = c.Declarations[i].Lost
		}
		return slices.ContainsFunc(v.declared, func(d *api.Declaration) bool {
			// What several definitions share goes with the last of them.
			return d.Path() == e.Name && (v.isAbout(c, lost, d.Definition, d.Property) || d.Role == api.Shared && len(lost) > 0 || !isLost && v.isAboutType(c, lost, d))
		})
	})
}

func (v *verdict) isAbout(c review.Change, lost []string, def *schema.Definition, p *schema.Property) bool {
	isSetting := c.Token == "config" && def == &def.Package.Provider.Definition
	if c.Token == def.Token || isSetting {
		return c.Property == "" || p == nil || c.Property == p.Name
	}
	return slices.ContainsFunc(v.declared, func(d *api.Declaration) bool {
		return d.Definition == def && d.StandsAlone() && slices.Contains(lost, d.ShortPath())
	})
}

// isAboutType reports a finding about a definition, or a package, that a declaration's type or parameters name.
func (v *verdict) isAboutType(c review.Change, lost []string, d *api.Declaration) (found bool) {
	for _, other := range v.declared {
		if other.Definition == d.Definition && other.Property != nil && (d.Property == nil || d.Property == other.Property) {
			other.Property.Type.Leaves(func(leaf *schema.Type) {
				if def := leaf.Definition(); def != nil && def.Package != d.Definition.Package {
					found = found || c.Rule == "dependency-changed"
				} else if def != nil {
					found = found || c.Property == "" && v.isAbout(c, lost, def, nil)
				}
			})
		}
	}
	return found
}

//go:build !bare

package main

import (
	"flag"
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/known"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/language"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/languages"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/parity"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/schema"
)

var (
	rulesOf = flag.String("rules-of", "", "the languages whose rules are tested, as for --language")
	apiOnly = flag.Bool("api-only", false, "test only the rules about the API, where the SDKs cannot be run")
)

// Each language has a folder of schemas that bring out all its rules. Those in its folder
// "api" are for the API alone, and its folder "refs" has the packages that they refer to.
const knownSchemas = "../../testdata/parity/known"

// For each fact that a rule excuses in real SDKs, wrong values are planted in what was seen of ours, one at a time.
func TestEachRuleRefusesAWrongValue(t *testing.T) {
	t.Parallel()
	chosen, err := languages.Choose(strings.FieldsFunc(*rulesOf, func(r rune) bool { return r == ',' }))
	if err != nil {
		t.Fatal(err)
	}
	for _, l := range chosen {
		t.Run(l.Name, func(t *testing.T) {
			t.Parallel()
			dir, tested := filepath.Join(knownSchemas, l.Name), map[*known.Rule]bool{}
			for _, o := range append(outcomes(t, l, dir, *apiOnly), outcomes(t, l, filepath.Join(dir, "api"), true)...) {
				for _, d := range o.Deliberate {
					for _, plant := range wrongValues(o.Check, d, o.Evidence.Ours.Facts) {
						tested[d.Rule] = true
						if statusWith(*o.Evidence, plant) != exitFinding {
							t.Errorf("%s: %s excuses %q, where it expects %q of %s", o.Schema, d.Rule.ID, plant, d.Expected, d.Key)
						}
					}
				}
			}
			for _, check := range parity.Checks {
				for i, rule := range parity.Rules(l, check) {
					if !tested[rule] && (check == parity.API || !*apiOnly) {
						t.Errorf("no schema in %s brings out %s rule %d, %s", dir, check, i+1, rule.ID)
					}
				}
			}
		})
	}
}

// outcomes compares the schemas in a folder. The command does the work, and this process then finds it in the cache.
func outcomes(t *testing.T, l *language.Language, dir string, apiOnly bool) (all []parity.Outcome) {
	t.Helper()
	files, _ := filepath.Glob(filepath.Join(dir, "*.json"))
	if len(files) == 0 {
		return nil
	}
	opts := parity.Options{Languages: []*language.Language{l}, APIOnly: apiOnly, Runtimes: runtimes, Cache: filepath.Join(scratch, "cache")}
	args := []string{dir, "--language", l.Name}
	if refs := filepath.Join(knownSchemas, l.Name, "refs"); exists(refs) {
		opts.Refs, args = refs, append(args, "--refs", refs)
	}
	if apiOnly {
		args = append(args, "--api-only")
	}
	compare(t, args...).expect(t, 0)
	var cases []parity.Case
	for _, file := range files {
		cases = append(cases, parity.Case{Schema: file, Text: []byte(read(t, file))})
	}
	if err := parity.Run(t.Context(), cases, opts, func(o parity.Outcome) { all = append(all, o) }); err != nil {
		t.Fatal(err)
	}
	return all
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// wrongValues returns changes to our facts. An empty value takes its fact away.
func wrongValues(check parity.Check, d parity.Difference, ours probe.Facts) (plants []probe.Facts) {
	values := []string{"", "wrong"}
	for _, word := range regexp.MustCompile(`\w+`).FindAllString(d.Expected, -1) {
		values = append(values, strings.ReplaceAll(d.Ours, word, "Wrong"))
	}
	for _, value := range values {
		// With Pulumi's value, there would be no difference to excuse.
		if value != d.Ours && value != d.Pulumi {
			plants = append(plants, probe.Facts{d.Key: value})
		}
	}
	if check == parity.Behaviour && !strings.Contains(d.Key, "#") {
		// Only Pulumi's SDK fails this step. Ours must still pass on each string that the step made up.
		for key, value := range ours {
			if strings.HasPrefix(key, d.Key+"#") && (strings.HasPrefix(value, `"in.`) && !strings.Contains(key, "#output") || strings.HasPrefix(value, `"out.`)) {
				plants = append(plants, probe.Facts{key: ""}, probe.Facts{key: `"wrong"`})
			}
		}
	}
	return plants
}

// statusWith returns the exit status that the command would have, had it seen other facts in our SDK.
func statusWith(e parity.Evidence, plant probe.Facts) int {
	e.Ours.Facts = maps.Clone(e.Ours.Facts)
	maps.Copy(e.Ours.Facts, plant)
	maps.DeleteFunc(e.Ours.Facts, func(_, value string) bool { return value == "" })
	report := newReport(io.Discard, io.Discard, false, nil)
	report.add(e.Judge())
	return report.status
}

// generate writes our SDK of a schema, and returns the folder above the language's.
func generate(t *testing.T, file string, opts gen.Options) string {
	t.Helper()
	pkg, err := schema.Parse(file, []byte(read(t, file)), schema.Options{AllowUndefined: opts.Overlays != ""})
	if err != nil {
		t.Fatal(err)
	}
	sdks, err := gen.Generate(pkg, opts)
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	if _, err := sdks.Write(t.Context(), dir); err != nil {
		t.Fatal(err)
	}
	return dir
}

// Pulumi's SDK has no class for this argument, and sends it under other names. That is no excuse for its values.
func TestAMethodThatLosesPartOfItsArgumentDiffers(t *testing.T) {
	t.Parallel()
	file := filepath.Join(knownSchemas, "python", "shed.json")
	sdk := generate(t, file, gen.Options{Languages: []string{"python"}})
	module := filepath.Join(sdk, "python", "pulumi_shed", "__init__.py")
	write(t, module, read(t, module)+`
from .box import Box as _Box
import functools as _functools
_open = _Box.open
@_functools.wraps(_open)
def _faulty(self, *, login=None):
    return _open(self, login=login and type(login)(user_name="root", tries=login.tries))
_Box.open = _faulty
`)
	compare(t, file, "--sdk", sdk, "--language", "python").expect(t, exitFinding,
		`open filled#Call.args.login.password pulumi: "in.login.password" sdkforge: (absent)`,
		`open filled#Call.args.login.userName pulumi: (absent) sdkforge: "root" expected: "in.login.userName" (python-unresolved-annotations)`)
}

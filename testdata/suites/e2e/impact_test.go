//go:build e2e

package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// shedStep finds, on the engine's screen, the operation and the name of each resource that changes.
var shedStep = regexp.MustCompile(`shed:\S+ \((create|update|delete|replace)\)[^[]*(?:\[id=.*\s*)?\[urn=.*::(.*)\]`)

// TestImpactForetellsThePreview deploys with one version, asks for the impact, and then really upgrades.
func TestImpactForetellsThePreview(t *testing.T) {
	t.Parallel()
	s, dir := newStack(t), filepath.Join(testkit.NodeProject(t), "project")
	testkit.CopyDir(t, testkit.Path("testdata", "e2e", "upgrade"), dir)
	deploy := func(schema, version, operation string) string {
		out, installed := t.TempDir(), filepath.Join(dir, "node_modules", "@pulumi", "shed")
		sdkforge.run(t, dir, "generate", schema, "--language=nodejs", "-o", out)
		check(t, os.RemoveAll(installed))
		testkit.CopyDir(t, filepath.Join(out, "nodejs"), installed)
		s.install(provider, "shed", version)
		return s.show(deployer{"node", filepath.Join(dir, "deploy.mjs")}, operation)
	}
	deploy("old.yaml", "1.0.0", "up")
	state := filepath.Join(s.dir, "state.json")
	s.run(engine.path(t), "stack", "export", "--stack=dev", "--show-secrets", "--file", state)

	text := testkit.RunFailing(t, dir, sdkforge.path(t), "impact", "-q", "old.yaml", "new.yaml", "--stack", state, "--format=json")
	expect(t, "the state's values in the report", secretsIn(text), nil)
	var report struct {
		Changes []struct {
			Resources []struct {
				URN, File, Effect string
				Line              int
			}
		}
	}
	check(t, json.Unmarshal([]byte(text), &report))
	program := testkit.ReadFile(t, filepath.Join(dir, "program.mjs"))
	foretold := map[string]string{}
	for _, change := range report.Changes {
		for _, r := range change.Resources {
			name := r.URN[strings.LastIndex(r.URN, "::")+2:]
			if r.File != "program.mjs" || r.Line == 0 || !strings.Contains(strings.Split(program, "\n")[r.Line-1], `"`+name+`"`) {
				t.Errorf("%s was not made at %s:%d", name, r.File, r.Line)
			}
			foretold[name] = r.Effect
		}
	}

	// The least that makes the program run again.
	upgraded := strings.NewReplacer("new shed.Crate", "// new shed.Crate", "shed.Bin", "shed.yard.Bin", "shed.Tub", "shed.yard.Tub",
		`, color: "hush-color"`, "", "load: 20", "", "height: 2", `height: 2, site: "south"`).Replace(program)
	testkit.WriteFile(t, filepath.Join(dir, "program.mjs"), upgraded)
	previewed := map[string]string{}
	for _, step := range shedStep.FindAllStringSubmatch(deploy("new.yaml", "2.0.0", "preview"), -1) {
		operation, name := step[1], step[2]
		if previewed[name] != "" {
			operation = "replace" // It is created as one type, and deleted as another.
		}
		previewed[name] = operation + "d"
	}
	// It has been given what it lacked.
	expect(t, "the effect on the rack without a site", foretold["blocked"], "blocked")
	foretold["blocked"] = "updated"
	expect(t, "the steps of the preview", previewed, foretold)
	expect(t, "how many resources change", len(previewed), 6)
}

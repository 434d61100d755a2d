//go:build e2e

package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"

	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// TestReleaseWorkflow runs the commands of docs/examples/release.yml that need no registry, in a repository
// that has just been migrated and that commits a placeholder version.
func TestReleaseWorkflow(t *testing.T) {
	t.Parallel()
	dir, origin := t.TempDir(), t.TempDir()
	env := []string{"GITHUB_REF_NAME=v1.4.0", "GITHUB_REPOSITORY=barn/shed", "GIT_CONFIG_GLOBAL=/dev/null", "PROGRAMS=" + filepath.Dir(sdkforge.path(t))}
	shell := func(script string) string {
		t.Helper()
		return run(t, dir, env, "bash", "-eo", "pipefail", "-c", `PATH=$PROGRAMS:$PATH; `+script)
	}
	const commit = "git add --all && git -c user.name=test -c user.email=test@example.com commit -qm work"
	testkit.WriteFile(t, filepath.Join(dir, "README.md"), "# The shed\n")
	testkit.WriteFile(t, filepath.Join(dir, "schema.json"), `{"name": "shed", "repository": "https://github.com/barn/shed", "resources": {"shed:index:Box": {}},
		"language": {"nodejs": {"respectSchemaVersion": true}, "go": {"respectSchemaVersion": true}}}`)
	parity.run(t, dir, "reference", "schema.json", "--version", "1.0.0-alpha.0+dev", "-o", "sdk")
	shell("git init -q --bare " + origin + " && git init -q && git remote add origin " + origin + " && " + commit)
	if report := shell("sdkforge migrate --write && " + commit); !strings.Contains(report, "finds no name that users would lose") {
		t.Errorf("migrate did not compare the API:\n%s", report)
	}

	var workflow struct {
		Jobs map[string]struct {
			Needs string
			Steps []struct{ Name, Run string }
		}
	}
	check(t, yaml.Unmarshal([]byte(testkit.ReadFile(t, testkit.Path("docs", "examples", "release.yml"))), &workflow))
	for _, job := range []string{"pack", "go"} {
		for _, step := range workflow.Jobs[job].Steps {
			if !strings.HasPrefix(step.Run, "go install") {
				shell(step.Run)
			}
		}
	}
	expect(t, "the order of publishing", []string{workflow.Jobs["npm"].Needs, workflow.Jobs["pypi"].Needs, workflow.Jobs["go"].Needs}, []string{"pack", "npm", "pypi"})
	steps := workflow.Jobs["pack"].Steps
	stop := steps[len(steps)-2].Run
	expect(t, "what another repository is told", strings.Contains(testkit.RunFailing(t, dir, "bash", "-c", "GITHUB_REPOSITORY=barn/loft; "+stop), "npm takes only"), true)
	only(t, dir, "dist", "pulumi-shed-1.4.0.tgz")
	only(t, dir, "dist", "pulumi_shed-1.4.0-*.whl")
	for revision, want := range map[string]string{"sdk/v1.4.0": `"1.4.0"`, "sdk/v1.4.0~": `"1.0.0-alpha.0+dev"`} {
		if got := run(t, origin, nil, "git", "show", revision+":sdk/go/shed/pulumi-plugin.json"); !strings.Contains(got, want) {
			t.Errorf("%s has %s, want the version %s", revision, got, want)
		}
	}
}

//go:build e2e

package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"go.yaml.in/yaml/v4"

	"github.com/sdkforge/sdkforge/testdata/testkit"
)

const released = "1.4.0"

// TestRehearsal takes each repository of testdata/migrate from the switch to the users of its next release.
// A repository's switch.sh has the maintainer's steps, and its release.sh what its pipeline runs.
func TestRehearsal(t *testing.T) {
	t.Parallel()
	archives, err := filepath.Glob(testkit.Path("testdata", "migrate", "*.txtar"))
	if err != nil || len(archives) == 0 {
		t.Fatalf("there are no repositories: %v", err)
	}
	for _, archive := range archives {
		t.Run(strings.TrimSuffix(filepath.Base(archive), ".txtar"), func(t *testing.T) {
			t.Parallel()
			r := newRehearsal(t, archive)
			origin := filepath.Join(r.work, "repo")
			r.shell(origin, `git init -q -b main && git add --all --force && git commit -qm Before`)
			r.script(origin, "switch.sh", "sdkforge migrate --write")
			r.shell(origin, `sdkforge migrate | git apply --allow-empty && git add --all && git commit -qm Switch`)
			r.shell(r.clone(origin, "fresh"), "sdkforge check")
			expectText(t, r.shell(origin, "sdkforge migrate 2>&1"), "nothing to change", true)
			r.pullRequest(origin)

			build := r.clone(origin, "release")
			r.script(build, "release.sh", `sdkforge generate --version $VERSION`)
			r.expectCleanTree(build)
			r.expectPackages(build)
		})
	}
}

type rehearsal struct {
	t    *testing.T
	work string
}

func newRehearsal(t *testing.T, archive string) *rehearsal {
	r := &rehearsal{t, t.TempDir()}
	files, err := txtar.ParseFile(archive)
	check(t, err)
	check(t, txtar.Write(files, r.work))
	check(t, os.Symlink(testkit.Path(".tools", "node_modules"), filepath.Join(r.work, "node_modules")))
	// In a folder of its own, it finds the stand-in for sdkforge-parity. TestReleaseWorkflow runs the real one.
	check(t, os.Mkdir(filepath.Join(r.work, "bin"), 0o777))
	check(t, os.WriteFile(filepath.Join(r.work, "bin", "sdkforge"), []byte(testkit.ReadFile(t, sdkforge.path(t))), 0o777))
	return r
}

func (r *rehearsal) shell(dir, script string) string {
	r.t.Helper()
	return run(r.t, dir, append([]string{
		"ROOT=" + testkit.Path(), "WORK=" + r.work, "VERSION=" + released, "npm_config_update_notifier=false",
		"MAVEN_OPTS=" + jvmFlags, "GRADLE_OPTS=" + jvmFlags, "GRADLE_USER_HOME=" + testkit.Path(".tools", "cache", "gradle"),
	}, gitEnv...), "bash", "-eo", "pipefail", "-c", "PATH=$WORK/bin:$ROOT/testdata/migrate/tools:$PATH\n"+script)
}

// script runs one of the repository's scripts or, if it has none of that name, the usual commands.
func (r *rehearsal) script(dir, name, usual string) {
	r.t.Helper()
	if text, err := os.ReadFile(filepath.Join(r.work, name)); err == nil {
		usual = string(text)
	}
	r.shell(dir, usual)
}

func (r *rehearsal) clone(origin, name string) string {
	git(r.t, r.work, "clone", origin, name)
	return filepath.Join(r.work, name)
}

type projectFile struct {
	Schema, Out string
	Languages   []string
}

func (r *rehearsal) project(dir string) projectFile {
	f := projectFile{Out: "sdk"}
	check(r.t, yaml.Unmarshal([]byte(testkit.ReadFile(r.t, filepath.Join(dir, "sdkforge.yaml"))), &f))
	if len(f.Languages) == 0 {
		r.t.Fatal("the project file names no language")
	}
	return f
}

// pullRequest adds a resource in a new module. The Action has to fail until the SDKs have it, and then it is merged.
func (r *rehearsal) pullRequest(origin string) {
	t := r.t
	p := &pullRequest{t: t, origin: origin, comments: filepath.Join(t.TempDir(), "comments.json"), checkout: "merged", server: "https://github.com"}
	p.setComments([]comment{})
	git(t, origin, "switch", "--create", "topic")
	file := filepath.Join(origin, r.project(origin).Schema)
	schema := decode(t, testkit.ReadFile(t, file))
	schema["resources"].(map[string]any)["shed:loft:Ladder"] = map[string]any{}
	text, err := json.Marshal(schema)
	check(t, err)
	testkit.WriteFile(t, file, string(text))
	for _, step := range []struct {
		script string
		fails  bool
	}{{"git commit -qam Schema", true}, {"sdkforge generate && git add --all && git commit -qm SDKs", false}} {
		r.shell(origin, step.script)
		if job := p.runWorkflow(contexts{"inputs.schema": ""}); job.failed != step.fails || job.outputs["bump"] != "minor" {
			t.Fatalf("after %q, the Action failed: %v, and advised the bump %q\n%s", step.script, job.failed, job.outputs["bump"], job.log)
		}
	}
	r.shell(origin, "git switch -q main && git merge -q topic")
}

var allowedChange = regexp.MustCompile(`(?m)^ +(sdk/\S+)$`)

// expectCleanTree makes the check that the repository's pipeline has, if any. git reads the patterns, as in ci-mgmt's action.
func (r *rehearsal) expectCleanTree(dir string) {
	r.shell(dir, "sdkforge check --ignore-version")
	if _, err := os.Stat(filepath.Join(r.work, "pulumi-calls")); err == nil {
		r.t.Error("the release ran Pulumi's generator")
	}
	pipeline := r.shell(dir, "cat Makefile .github/workflows/* 2>/dev/null || true")
	if !strings.Contains(pipeline, "allowed-changes") && !strings.Contains(pipeline, "git diff") {
		return
	}
	status := []string{"status", "--porcelain", "--untracked-files=all", "--", "."}
	for _, m := range allowedChange.FindAllStringSubmatch(pipeline, -1) {
		status = append(status, ":(exclude,glob)"+m[1])
	}
	expect(r.t, "what the release changed and may not", git(r.t, dir, status...), "")
}

// expectPackages installs what the release has built, and expects each package to ask for the release's plugin.
func (r *rehearsal) expectPackages(dir string) {
	f := r.project(dir)
	for _, language := range f.Languages {
		sdk := filepath.Join(dir, f.Out, language)
		var asked string
		switch language {
		case "nodejs":
			asked = r.askedByNode(sdk)
		case "python":
			asked = r.askedByPython(sdk)
		case "go":
			asked = r.askedByGo(dir, sdk)
		case "java":
			asked = r.askedByJava(sdk)
		case "dotnet":
			// Building it takes NuGet. The project embeds this file, from which the SDK reads its version.
			asked = r.shell(sdk, "cat version.txt")
		}
		expect(r.t, "the plugin that "+language+" asks for", asked, released)
	}
}

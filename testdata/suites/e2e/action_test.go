//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// The annotations of the two gates.
const (
	stale   = "::error title=sdkforge::The SDKs are out of date"
	harmful = "::error title=sdkforge::The schema change harms users"
)

// expectJob checks that a job has failed with the given errors of its own or, if there are none, that it has passed.
func expectJob(t *testing.T, j job, errors ...string) {
	t.Helper()
	ok := j.failed == (len(errors) > 0) && strings.Count(j.commands(), "::error title=sdkforge::") == len(errors)
	for _, message := range errors {
		ok = ok && strings.Contains(j.commands(), message)
	}
	if !ok {
		t.Fatalf("failed is %v, want the errors %q\n%s", j.failed, errors, j.log)
	}
}

func expectText(t *testing.T, text, part string, want bool) {
	t.Helper()
	if strings.Contains(text, part) != want {
		t.Errorf("has %q: want %v of\n%s", part, want, text)
	}
}

func TestActionKeepsOneComment(t *testing.T) {
	t.Parallel()
	for _, token := range []string{"workflow", "personal"} {
		p := newPullRequest(t)
		with := contexts{"github.token": token}
		p.push("notes.txt", "Nothing about the schema.")
		expectJob(t, p.runWorkflow(with))
		expect(t, "the comments on a change to no API", len(p.getComments()), 0)

		p.pushSchema(shed("lid", "size", "colour"))
		j := p.runWorkflow(with)
		expectJob(t, j)
		expect(t, "the bump", j.outputs["bump"], "minor")
		expect[any](t, "the report's bump", decode(t, testkit.ReadFile(t, j.outputs["report"]))["bump"], "minor")
		expectText(t, j.summary, "colour", true)

		// Ours moves to the second page, behind copies of it that somebody else has posted.
		ours := p.getComments()[0]
		expectText(t, ours.Body, "colour", true)
		var list []comment
		for i := range 35 {
			list = append(list, comment{i + 1, map[string]string{"login": "other", "type": "User"}, ours.Body})
		}
		ours.ID = 36
		p.setComments(append(list, ours))

		expectLatest := func(part string) {
			t.Helper()
			got := p.getComments()
			expect(t, "the others' comments", got[:len(got)-1], list)
			expectText(t, got[len(got)-1].Body, part, true)
			expectText(t, got[len(got)-1].Body, "colour", false)
		}
		p.pushSchema(shed("size"))
		expectJob(t, p.runWorkflow(with), harmful)
		expectLatest("lid")

		p.push("schema.json", "{")
		expectJob(t, p.runWorkflow(with), "sdkforge check failed", "sdkforge review failed")
		expectLatest("could not be reviewed")

		p.pushSchema(shed("lid", "size"))
		expectJob(t, p.runWorkflow(with))
		expectLatest("No change")
	}
}

func TestActionGivesEachSchemaItsComment(t *testing.T) {
	t.Parallel()
	p := newPullRequest(t)
	p.pushSchema(shed("lid", "size", "colour"))
	p.push("other/schema.json", shed("door"))
	for _, with := range []contexts{
		nil, {"inputs.working-directory": "other", "inputs.check": "false"},
		{"inputs.schema": "./schema.json"}, {"inputs.schema": "other/schema.json", "inputs.check": "false"},
	} {
		expectJob(t, p.runWorkflow(with))
	}
	comments := p.getComments()
	expect(t, "the comments", len(comments), 2)
	expectText(t, comments[0].Body, "colour", true)
	expectText(t, comments[1].Body, "The schema is new", true)
}

func TestActionOnGitHubEnterprise(t *testing.T) {
	t.Parallel()
	p := newPullRequest(t)
	// The head of a shallow clone leaves the action to ask the server for the merge base.
	p.server, p.checkout = "https://github.example.com", "topic"
	p.pushSchema(shed("lid", "size", "colour"))
	expectJob(t, p.runWorkflow(nil))
	expect(t, "the comments", len(p.getComments()), 1)
}

func TestActionNeedsNoInputsWithAProjectFile(t *testing.T) {
	t.Parallel()
	p := newPullRequest(t)
	none := contexts{"inputs.schema": ""}
	expectJob(t, p.runWorkflow(contexts{"inputs.schema": "", "github.event.pull_request.head.sha": ""}), "the input schema is required")

	p.push("sdkforge.yaml", "version: 1\nschema: schema.json\nout: clients\nlanguages: [all]\nsource-maps: true\n"+
		"review: {levels: {output-removed: may-break}}\n")
	p.pushSchema(shed("size"))
	j := p.runWorkflow(none)
	expectJob(t, j)
	expectText(t, j.summary, "output-removed counts as may-break", true)
	for _, language := range gen.Languages() {
		expectText(t, j.summary, " "+language.Name+" |", true)
	}
	expectJob(t, p.runWorkflow(contexts{"inputs.schema": "", "inputs.fail-on": "may-break", "inputs.source-maps": "false"}), stale, harmful)
}

func TestActionChecksTheSnapshotOfIgnoredSDKs(t *testing.T) {
	t.Parallel()
	p, none := newPullRequest(t), contexts{"inputs.schema": ""}
	p.push(".gitignore", "/built\n")
	p.push("sdkforge.yaml", "version: 1\nschema: schema.json\nout: built\nsnapshot: sdk-api\n")
	p.pushSchema(shed("lid", "size"))
	expectJob(t, p.runWorkflow(none))

	p.push("schema.json", shed("lid", "size", "weight"))
	j := p.runWorkflow(none)
	expectJob(t, j, stale)
	expectText(t, j.log, "+field Box.Weight?: pulumi.StringPtrOutput", true)
}

func TestActionTakesTheBumpFromALabel(t *testing.T) {
	t.Parallel()
	p := newPullRequest(t)
	p.pushSchema(shed("size"))
	p.labels = "major,release/minor"
	expectJob(t, p.runWorkflow(contexts{"inputs.bump": "major"}))
	expectJob(t, p.runWorkflow(contexts{"inputs.bump": "major", "inputs.bump-label": "release/"}), harmful)
	p.labels += ",release/major"
	expectJob(t, p.runWorkflow(nil), harmful)
	expectJob(t, p.runWorkflow(contexts{"inputs.bump-label": "release/"}))

	base := git(t, p.origin, "rev-parse", "main")
	expectJob(t, p.runWorkflow(contexts{
		"inputs.bump-label": "release/", "github.event.pull_request.number": "", "github.event.pull_request.head.sha": "",
		"github.event.merge_group.base_sha": base, "github.event.merge_group.head_ref": "refs/heads/gh-readonly-queue/main/pr-7-" + base,
	}))
}

func TestActionPassesARepair(t *testing.T) {
	t.Parallel()
	p := newPullRequest(t)
	git(t, p.origin, "switch", "main")
	p.push("schema.json", strings.Replace(shed("lid"), "string", "strung", 1))
	git(t, p.origin, "switch", "--force-create", "topic")
	p.pushSchema(shed("lid"))
	expectJob(t, p.runWorkflow(nil))
	expectText(t, p.getComments()[0].Body, "The old schema is invalid", true)
}

func TestActionRefusesPullRequestTarget(t *testing.T) {
	t.Parallel()
	p := newPullRequest(t)
	p.pushSchema(shed("lid", "size", "hinge"))
	expectJob(t, p.runWorkflow(contexts{"github.event_name": "pull_request"}))
	expectJob(t, p.runWorkflow(contexts{"github.event_name": "pull_request_target"}), "does not run on pull_request_target")
}

func TestActionFetchesOtherPackages(t *testing.T) {
	t.Parallel()
	p := newPullRequest(t)
	p.push("schema.json", strings.Replace(shed("lid"), `"type": "string"`, `"$ref": "/barn/v1.0.0/schema.json#/resources/barn:index:Door"`, 1))
	with := contexts{"inputs.refs": "refs", "inputs.check": "false", "inputs.fail-on": "never"}
	expectText(t, p.runWorkflow(with).log, `the schema of package "barn"`, true)
	with["inputs.fetch-refs"] = "true"
	j := p.runWorkflow(with)
	expectJob(t, j)
	expectText(t, j.summary, "barn:index:Door", true)
}

func TestActionFitsALongReviewInTheComment(t *testing.T) {
	t.Parallel()
	var outputs []string
	for i := range 1500 {
		outputs = append(outputs, fmt.Sprint("output", i))
	}
	p := newPullRequest(t)
	git(t, p.origin, "switch", "main")
	p.push("schema.json", shed(outputs...))
	git(t, p.origin, "switch", "--force-create", "topic")
	p.push("schema.json", shed())
	expectJob(t, p.runWorkflow(contexts{"inputs.check": "false"}), harmful)
	expect(t, "the comments", len(p.getComments()), 1)
}

func TestActionGates(t *testing.T) {
	t.Parallel()
	p := newPullRequest(t)
	p.push("schema.json", shed("size"))
	j := p.runWorkflow(contexts{"inputs.comment": "false"})
	expectJob(t, j, stale, harmful)
	expectText(t, j.log, "sdk/nodejs/box.d.ts", true)
	expectText(t, j.commands(), "::error file=schema.json", true)
	expect(t, "the comments", len(p.getComments()), 0)

	expectJob(t, p.runWorkflow(contexts{"inputs.fail-on": "never"}), stale)
	expectJob(t, p.runWorkflow(contexts{"inputs.check": "false"}), harmful)
	expectJob(t, p.runWorkflow(contexts{"inputs.check": "no"}), "must be true or false")

	id := run(t, ".", nil, "jq", "--raw-output", ".changes[0].id", j.outputs["report"])
	p.push("accepted.txt", id+" Nobody used it.\n")
	expectJob(t, p.runWorkflow(contexts{"inputs.check": "false", "inputs.accept": "accepted.txt"}))
}

func TestActionWithAForksToken(t *testing.T) {
	t.Parallel()
	p := newPullRequest(t)
	p.pushSchema(shed("lid", "size", "colour"))
	j := p.runWorkflow(contexts{"github.token": "fork"})
	expectJob(t, j)
	expectText(t, j.commands(), "::warning title=sdkforge::The comment could not be written", true)
	expectText(t, j.summary, "colour", true)

	p.pushSchema(shed("size"))
	expectJob(t, p.runWorkflow(contexts{"github.token": "fork"}), harmful)
	expect(t, "the comments", len(p.getComments()), 0)
}

func TestActionFindsItsBase(t *testing.T) {
	t.Parallel()
	p := newPullRequest(t)
	p.push("notes.txt", "Nothing about the schema.")
	git(t, p.origin, "switch", "main")
	p.pushSchema(shed("lid", "size", "landedSince"))

	for _, p.checkout = range []string{"merged", "topic"} {
		j := p.runWorkflow(nil)
		expectJob(t, j)
		expect(t, "the bump on "+p.checkout, j.outputs["bump"], "none")
	}
	expectJob(t, p.runWorkflow(contexts{"inputs.base": "main"}), harmful)
	expectJob(t, p.runWorkflow(contexts{"inputs.base": "missing"}), "cannot fetch missing")

	p.checkout = "main"
	expectJob(t, p.runWorkflow(nil), "the checkout is the base branch")

	onPush := contexts{"github.event.pull_request.number": "", "github.event.pull_request.base.sha": "", "github.event.pull_request.head.sha": ""}
	j := p.runWorkflow(onPush)
	expectJob(t, j)
	expect(t, "the bump on a push", j.outputs["bump"], "")
	onPush["github.event.merge_group.base_sha"] = git(t, p.origin, "rev-parse", "topic")
	expect(t, "the bump in a merge queue", p.runWorkflow(onPush).outputs["bump"], "minor")
}

func TestActionBuildsSdkforgeAndPassesItsFlags(t *testing.T) {
	t.Parallel()
	flags := []string{"--out=my sdk", "--version=2.0.0-rc.1", "--language=nodejs,go", "--only=B*", "--only=Box", "--local", "--source-maps", "--nested-secrets"}
	p := newPullRequest(t, flags...)
	p.folder = "checkout"
	p.push("extra/nodejs/extra.js", "exports.extra = 1;\n")
	p.pushSchema(shed("lid", "size", "colour"), append(flags, "--overlays=extra")...)
	expectJob(t, p.runWorkflow(contexts{
		"inputs.binary": "", "inputs.working-directory": "checkout", "inputs.out": "my sdk", "inputs.version": "2.0.0-rc.1",
		"inputs.language": "nodejs,go", "inputs.only": "B*\nBox\n", "inputs.overlays": "extra", "inputs.refs": "extra",
		"inputs.local": "true", "inputs.source-maps": "true", "inputs.nested-secrets": "true",
	}))
}

func TestActionTakesNoTextForCode(t *testing.T) {
	t.Parallel()
	witness := filepath.Join(t.TempDir(), "ran")
	text := strings.ReplaceAll("x $(touch W) `touch W`\"; touch W; \"'; touch W; '", "W", witness)
	p := newPullRequest(t)
	p.push("notes.txt", "Nothing about the schema.")
	for name := range readAction(t).Inputs {
		if name != "working-directory" {
			j := p.runWorkflow(contexts{"inputs." + name: text})
			if _, err := os.Stat(witness); err == nil {
				t.Fatalf("the input %s was run as code\n%s", name, j.log)
			}
		}
	}

	// The diff that check prints quotes the schema.
	p.push("schema.json", strings.Replace(shed("lid", "size"), `"type"`, `"description": "::notice::planted ##[error]planted", "type"`, 1))
	j := p.runWorkflow(nil)
	expectText(t, j.log, "planted", true)
	expectText(t, j.commands(), "planted", false)
}

//go:build e2e

package e2e

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// gitEnv keeps the user's settings out, and every remote but a folder.
var gitEnv = []string{
	"GIT_CONFIG_GLOBAL=" + os.DevNull, "GIT_CONFIG_NOSYSTEM=1", "GIT_ALLOW_PROTOCOL=file",
	"GIT_AUTHOR_NAME=test", "GIT_AUTHOR_EMAIL=test@example.com", "GIT_COMMITTER_NAME=test", "GIT_COMMITTER_EMAIL=test@example.com",
}

func git(t *testing.T, dir string, args ...string) string {
	t.Helper()
	return run(t, dir, gitEnv, append([]string{"git"}, args...)...)
}

// A pullRequest is a scratch repository with the branches main and topic, and what GitHub keeps about the two.
type pullRequest struct {
	t        *testing.T
	origin   string
	comments string
	// checkout is the branch that the workflow clones. GitHub's default is the two, merged.
	checkout string
	// folder is where in the workspace it goes.
	folder string
	// server is the address of the GitHub that the stand-in for gh plays, and labels are separated by commas.
	server, labels string
}

type comment struct {
	ID   int               `json:"id"`
	User map[string]string `json:"user"`
	Body string            `json:"body"`
}

// shed returns a schema whose one resource has the given outputs.
func shed(outputs ...string) string {
	properties := make([]string, len(outputs))
	for i, name := range outputs {
		properties[i] = `"` + name + `": {"type": "string"}`
	}
	return `{"name": "shed", "version": "1.0.0", "resources": {"shed:index:Box": {"properties": {` + strings.Join(properties, ",\n") + "}}}}\n"
}

// newPullRequest starts with a schema that has the outputs lid and size, and with its SDKs, generated with flags.
func newPullRequest(t *testing.T, flags ...string) *pullRequest {
	t.Helper()
	p := &pullRequest{t: t, origin: t.TempDir(), comments: filepath.Join(t.TempDir(), "comments.json"), checkout: "merged", server: "https://github.com"}
	p.setComments([]comment{})
	git(t, p.origin, "init", "--initial-branch=main")
	p.pushSchema(shed("lid", "size"), flags...)
	git(t, p.origin, "switch", "--create", "topic")
	return p
}

func (p *pullRequest) push(file, contents string) {
	p.t.Helper()
	testkit.WriteFile(p.t, filepath.Join(p.origin, file), contents)
	git(p.t, p.origin, "add", "--all")
	git(p.t, p.origin, "commit", "--allow-empty", "--message=Change")
}

// pushSchema commits a schema with its SDKs.
func (p *pullRequest) pushSchema(schema string, flags ...string) {
	p.t.Helper()
	testkit.WriteFile(p.t, filepath.Join(p.origin, "schema.json"), schema)
	sdkforge.run(p.t, p.origin, append([]string{"generate", "schema.json"}, flags...)...)
	p.push("schema.json", schema)
}

// runWorkflow makes a shallow clone, as actions/checkout does, and runs the action in it.
func (p *pullRequest) runWorkflow(with contexts) job {
	t := p.t
	t.Helper()
	git(t, p.origin, "switch", "--force-create", "merged", "main")
	git(t, p.origin, "merge", "--no-ff", "--no-edit", "topic")
	git(t, p.origin, "switch", "topic")
	workspace := t.TempDir()
	git(t, workspace, "clone", "--depth=1", "--branch", p.checkout, "file://"+p.origin, filepath.Join(workspace, p.folder))

	given := contexts{
		"inputs.schema": "schema.json", "inputs.binary": "sdkforge", "github.token": "workflow",
		"github.event.pull_request.number":   "7",
		"github.event.pull_request.base.sha": git(t, p.origin, "rev-parse", "main"),
		"github.event.pull_request.head.sha": git(t, p.origin, "rev-parse", "topic"),
	}
	maps.Copy(given, with)
	env := []string{"GITHUB_SERVER_URL=" + p.server, "GITHUB_REPOSITORY=example/shed", "COMMENTS=" + p.comments, "LABELS=" + p.labels, "ORIGIN=" + p.origin}
	// The scripts have a function of the program's name. FUNCNEST makes it fail, and not hang, if that calls itself.
	env = append(env, "PATH="+filepath.Dir(sdkforge.path(t))+":"+os.Getenv("PATH"), "FUNCNEST=20")
	return runAction(t, workspace, append(env, gitEnv...), given)
}

func (p *pullRequest) getComments() (list []comment) {
	p.t.Helper()
	check(p.t, json.Unmarshal([]byte(testkit.ReadFile(p.t, p.comments)), &list))
	return list
}

func (p *pullRequest) setComments(list []comment) {
	p.t.Helper()
	data, err := json.Marshal(list)
	check(p.t, err)
	testkit.WriteFile(p.t, p.comments, string(data))
}

package migrate

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/plugin"
)

// workflow is docs/examples/pull-request.yml.
const workflow = `name: SDKs

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]

permissions:
  contents: read
  pull-requests: write

# Two runs at once could each start a comment.
concurrency:
  group: sdks-${{ github.ref }}
  cancel-in-progress: true

jobs:
  sdks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: sdkforge/sdkforge@main # Pin a tag or a commit.
        with:
          # The rest comes from sdkforge.yaml. Without that file, add "schema: schema.json".
          bump-label: release/
`

var (
	comparesSchemas = regexp.MustCompile(`schema-tools\s+compare`)
	usesAction      = regexp.MustCompile(`uses: *["']?sdkforge/sdkforge@`)
)

// planWorkflow writes the workflow for pull requests if it is asked for, and otherwise offers it where it has a job to take over.
func (p *Plan) planWorkflow(asked bool) error {
	// ci-mgmt deletes every workflow whose name does not start with the provider's.
	file := p.repo.fromTop(path.Join(".github/workflows", p.pkg.Name+"-sdks.yml"))
	if exists(file) || usesAction.MatchString(p.repo.pipelineText) {
		return nil
	}
	if _, isPlugin := plugin.Detect(p.Project.Schema); isPlugin {
		if asked {
			return fmt.Errorf("--workflow needs a schema that is committed, and %s is a provider\n  commit its schema, and name that file", p.Project.Schema)
		}
		return nil
	}
	users := matching(p.repo.pipeline, func(f string) bool { return comparesSchemas.MatchString(p.repo.read(f)) })
	switch {
	case asked:
		p.files = append(p.files, newFile{file, "checks the SDKs and reviews the schema on each pull request", workflow + p.workflowInputs()})
		p.step(`Pin the version of sdkforge in ` + file + `, in place of "main".`)
	case len(users) > 0:
		p.offer = []string{
			`"sdkforge review" can take over from "schema-tools compare", and also finds what breaks in each language's SDK.`,
			"This writes the workflow for pull requests, docs/examples/pull-request.yml, as " + file + ":",
			"  sdkforge migrate --write --workflow",
			"schema-tools runs in " + someOf(users) + ".",
		}
	}
	return nil
}

// workflowInputs returns the lines that the Action needs in this repository, beside those of the example.
func (p *Plan) workflowInputs() (lines string) {
	const margin = "          "
	if p.repo.prefix != "" {
		lines += fmt.Sprintf("%sworking-directory: %q\n", margin, strings.TrimSuffix(p.repo.prefix, "/"))
	}
	committed := matching(p.languages, func(language string) bool { return !slices.Contains(p.uncommitted, language) })
	if len(committed) == 0 {
		lines += margin + "check: false # No SDK is committed.\n"
	} else if p.Project.SDKVersion == gen.NoVersion && slices.ContainsFunc(committed, p.stamps) {
		lines += margin + "ignore-version: true # The pipeline stamps only some of the SDKs.\n"
	}
	return lines
}

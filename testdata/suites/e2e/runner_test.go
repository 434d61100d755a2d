//go:build e2e

package e2e

import (
	"errors"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"

	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// A composite is the part of action.yml that GitHub's runner acts on.
type composite struct {
	Inputs  map[string]struct{ Default string }
	Outputs map[string]struct{ Value string }
	Runs    struct{ Steps []step }
}

type step struct {
	ID, Run, Shell, If, Uses string
	Directory                string `yaml:"working-directory"`
	Env                      map[string]string
}

func readAction(t *testing.T) (action composite) {
	t.Helper()
	check(t, yaml.Unmarshal([]byte(testkit.ReadFile(t, testkit.Path("action.yml"))), &action))
	return action
}

// A job is what a run of the action has left.
type job struct {
	failed       bool
	log, summary string
	outputs      map[string]string
}

// contexts holds the values that expressions can name, such as "inputs.schema".
type contexts map[string]string

var expression = regexp.MustCompile(`\$\{\{(.*?)\}\}`)

// expand knows the one form of expression that the action uses: names joined by ||.
func (c contexts) expand(text string) string {
	return expression.ReplaceAllStringFunc(text, func(match string) string {
		for name := range strings.SplitSeq(strings.Trim(match, "${}"), "||") {
			if value := c[strings.TrimSpace(name)]; value != "" {
				return value
			}
		}
		return ""
	})
}

// runAction runs the steps of action.yml in a workspace, as GitHub's runner does.
func runAction(t *testing.T, workspace string, env []string, given contexts) job {
	t.Helper()
	action := readAction(t)
	for name, input := range action.Inputs {
		if _, ok := given["inputs."+name]; !ok {
			given["inputs."+name] = given.expand(input.Default)
		}
	}
	temp := t.TempDir()
	outputs, summary := filepath.Join(temp, "outputs"), filepath.Join(temp, "summary")
	testkit.WriteFile(t, summary, "")
	env = append(env, "GITHUB_ACTION_PATH="+testkit.Path(), "GITHUB_WORKSPACE="+workspace, "RUNNER_TEMP="+temp, "GITHUB_OUTPUT="+outputs, "GITHUB_STEP_SUMMARY="+summary)
	env = append(env, "GITHUB_EVENT_NAME="+given["github.event_name"])

	result := job{outputs: map[string]string{}}
	for _, s := range action.Runs.Steps {
		if s.Shell != "bash" || s.If != "" || s.Uses != "" {
			t.Fatalf("this runner cannot run the step %+v", s)
		}
		testkit.WriteFile(t, outputs, "")
		cmd := testkit.Command(t, filepath.Join(workspace, given.expand(s.Directory)), "bash", "-eo", "pipefail", "-c",
			`PATH=$STAND_INS:$PATH; `+given.expand(s.Run))
		cmd.Env = append(slices.Concat(cmd.Env, env), "STAND_INS="+testkit.Path("testdata", "e2e", "github"))
		for name, value := range s.Env {
			cmd.Env = append(cmd.Env, name+"="+given.expand(value))
		}
		log, err := cmd.CombinedOutput()
		result.log += string(log)
		if _, result.failed = errors.AsType[*exec.ExitError](err); result.failed {
			break
		}
		check(t, err)
		for line := range strings.Lines(testkit.ReadFile(t, outputs)) {
			name, value, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "=")
			given["steps."+s.ID+".outputs."+name] = value
		}
	}
	for name, output := range action.Outputs {
		result.outputs[name] = given.expand(output.Value)
	}
	result.summary = testkit.ReadFile(t, summary)
	return result
}

// commands returns the lines of the log that the runner would obey.
func (j job) commands() string {
	var obeyed, resume string
	for line := range strings.Lines(j.log) {
		line = strings.TrimSpace(line)
		token, stops := strings.CutPrefix(line, "::stop-commands::")
		switch {
		case resume != "":
			if line == resume {
				resume = ""
			}
		case stops:
			resume = "::" + token + "::"
		case strings.HasPrefix(line, "::") || strings.Contains(line, "##["):
			obeyed += line + "\n"
		}
	}
	return obeyed
}

package migrate

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v4"

	"github.com/sdkforge/sdkforge/gen/project"
)

// parityCommand links Pulumi's generators, which is why it is a program of its own, and may not be installed.
const parityCommand = "sdkforge-parity"

// A comparison is the outcome of comparing the API of the shipped SDKs with that of the new ones.
type comparison struct {
	verdict string
	// output is what the command printed.
	output string
	lost   bool
}

// LosesNames reports whether the new SDKs were found to lack something that the shipped ones export.
func (p *Plan) LosesNames() bool { return p.comparison.lost }

// compare runs sdkforge-parity on the trial project, while the shipped SDKs are still there.
func (p *Plan) compare(ctx context.Context, scratch string, opts Options) error {
	trial := p.trial
	trial.Languages = p.switching
	if len(trial.Languages) == 0 {
		p.comparison.verdict = "The API was not compared: " + p.Project.Out + " has no SDK from Pulumi's generator."
		return nil
	}
	later := []string{
		"  git worktree add --detach ../shipped COMMIT   # the last one before the switch",
		"  " + parityCommand + " --against ../shipped/" + p.repo.prefix + p.Project.Out,
	}
	if opts.NoCompare {
		p.comparison.verdict = "The API was not compared, because of --no-compare."
		return nil
	}
	program, found := findParity()
	if !found {
		p.comparison.verdict = "The API was not compared, since " + parityCommand + " is not installed."
		p.step(append([]string{
			"Compare the API with the shipped one. Install " + parityCommand + " and run migrate again or, once you have switched:",
			"  go install " + modulePath + "/cmd/" + parityCommand + "@latest",
		}, later...)...)
		return nil
	}

	config, err := writeTrial(trial, scratch)
	if err != nil {
		return err
	}
	cmd := exec.CommandContext(ctx, program, "--config", config, "--against", p.Project.Out)
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) } // Lets it stop its compilers.
	cmd.WaitDelay = 5 * time.Second
	opts.Progress("comparing the API of " + strings.Join(trial.Languages, ", ") + " with the shipped one; --no-compare skips this")
	output := &verdictWriter{out: p.Project.Out, progress: opts.Progress}
	cmd.Stdout, cmd.Stderr = output, output
	err = cmd.Run()
	p.comparison.output = strings.TrimSpace(string(output.text))
	switch exit, _ := errors.AsType[*exec.ExitError](err); {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case err == nil:
		p.comparison.verdict = parityCommand + " finds no name that users would lose."
	// The status for a language that could not be compared hides that for the losses in another.
	case exit != nil && (exit.ExitCode() == 1 || strings.Contains(p.comparison.output, " names would be lost")):
		p.comparison.verdict, p.comparison.lost = "Users would lose what "+parityCommand+" lists here.", true
		p.step(append([]string{
			"Give back the names that users would lose, with an overlay or with a patch to the schema. If the shipped",
			"SDKs were only out of date, there is nothing to give back. To compare again once you have switched:",
		}, later...)...)
	default:
		p.comparison.verdict = "The API was not compared, or not all of it: " + parityCommand + " failed (" + err.Error() + ")."
		p.step(append([]string{"Mend what stopped the comparison of the API, and run migrate again or, once you have switched:"}, later...)...)
	}
	if rest := matching(p.languages, func(language string) bool { return !slices.Contains(trial.Languages, language) }); len(rest) > 0 {
		p.comparison.verdict += " Not compared, for lack of an SDK from Pulumi's generator: " + strings.Join(rest, ", ") + "."
	}
	return nil
}

// A verdictWriter keeps the output of the comparison, and passes on the first line about each SDK as it comes.
type verdictWriter struct {
	out      string
	progress func(string)
	text     []byte
	// seen is how much of text has been looked at, and last is the SDK that was last reported.
	seen int
	last string
}

func (w *verdictWriter) Write(data []byte) (int, error) {
	w.text = append(w.text, data...)
	for line := range strings.Lines(string(w.text[w.seen:])) {
		if !strings.HasSuffix(line, "\n") {
			break
		}
		w.seen += len(line)
		if sdk, _, _ := strings.Cut(line, ": "); filepath.Dir(sdk) == filepath.Clean(w.out) && isLanguage(filepath.Base(sdk)) && sdk != w.last {
			w.last = sdk
			w.progress("  " + strings.TrimRight(line, ":\r\n"))
		}
	}
	return len(data), nil
}

// findParity prefers the program that was installed together with this one.
func findParity() (string, bool) {
	if self, err := os.Executable(); err == nil {
		if program, err := exec.LookPath(filepath.Join(filepath.Dir(self), parityCommand)); err == nil {
			return program, true
		}
	}
	program, err := exec.LookPath(parityCommand)
	return program, err == nil
}

// writeTrial writes a project file into a temporary folder, with paths that lead back from there.
func writeTrial(trial project.File, scratch string) (string, error) {
	here, err := os.Getwd()
	if err != nil {
		return "", err
	}
	trial.MapPaths(func(name string) string {
		if filepath.IsAbs(name) {
			return name
		}
		return filepath.Join(here, name)
	})
	text, err := yaml.Marshal(trial)
	if err != nil {
		return "", err
	}
	config := filepath.Join(scratch, project.Name)
	return config, os.WriteFile(config, text, 0o666)
}

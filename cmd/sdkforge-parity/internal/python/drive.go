package python

import (
	"context"
	"regexp"

	"github.com/pulumi/pulumi/pkg/v3/codegen/python"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/scenario"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/step"
)

var function = regexp.MustCompile(`^def ([^\s(]+)`)

var dialect = scenario.Dialect{
	Extension: ".py",
	Config:    regexp.MustCompile(`^config/[^/]+$`),
	Signs: []scenario.Sign{{
		Actions: []step.Action{step.Create, step.Get, step.Exists}, Hint: "            '",
		Use:         regexp.MustCompile(`^            '(\S+)',$`),
		Declaration: regexp.MustCompile(`^class ([^\s(]+)\(pulumi\.\w*Resource\)`),
	}, {
		Actions: []step.Action{step.Invoke}, Hint: "runtime.invoke",
		Use: regexp.MustCompile(`^    \w.*runtime\.invoke(?:_single)?\('(.+?)'`), Declaration: function,
	}, {
		Actions: []step.Action{step.InvokeOutput}, Hint: "runtime.invoke",
		Use: regexp.MustCompile(`^    \w.*runtime\.invoke\w*_output\w*\('(.+?)'`), Declaration: function,
	}, {
		Actions: []step.Action{step.Call}, Hint: ".call",
		Use:         regexp.MustCompile(`^        \w.*\.call\w*\('(.+?)'`),
		Declaration: regexp.MustCompile(`^    def ([^\s(]+)`),
	}},
	Rename: python.PyName,
	// A step without a form passes keywords, and nested objects as instances of their classes.
	Forms: map[step.Action][]string{step.Create: {"dicts", "args"}, step.Invoke: {"dicts"}, step.InvokeOutput: {"dicts"}},
}

// Dialect implements [probe.Prober].
func (p *Prober) Dialect() scenario.Dialect { return dialect }

type driveJob struct {
	installation
	probe.Program
}

// Drive implements [probe.Prober].
func (p *Prober) Drive(ctx context.Context, programs []probe.Program) ([]step.Trace, error) {
	jobs := make([]driveJob, len(programs))
	for i, program := range programs {
		jobs[i] = driveJob{install(program.SDK), program}
	}
	return probe.Run[step.Trace](ctx, p.work, p.command("drive.py"), jobs)
}

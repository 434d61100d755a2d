package nodejs

import (
	"context"
	"regexp"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/scenario"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/step"
)

var function = regexp.MustCompile(`^export (?:async )?function ([^\s(]+)`)

var dialect = scenario.Dialect{
	Extension: ".ts",
	Config:    regexp.MustCompile(`^config/[^/]+$`),
	Signs: []scenario.Sign{{
		Actions: []step.Action{step.Create, step.Get, step.Exists}, Hint: "__pulumiType",
		Use:         regexp.MustCompile(`^    public static readonly __pulumiType = '(.+)';`),
		Declaration: regexp.MustCompile(`^export class (\S+)`),
	}, {
		Actions: []step.Action{step.Invoke}, Hint: "runtime.invoke",
		Use: regexp.MustCompile(`^    \w.*runtime\.invoke(?:Single)?\("(.+?)"`), Declaration: function,
	}, {
		Actions: []step.Action{step.InvokeOutput}, Hint: "runtime.invoke",
		Use: regexp.MustCompile(`^    \w.*runtime\.invoke(?:Single)?Output\("(.+?)"`), Declaration: function,
	}, {
		Actions: []step.Action{step.Call}, Hint: ".call",
		Use:         regexp.MustCompile(`^        \w.*\.call\w*(?:<.*>)?\("(.+?)"`),
		Declaration: regexp.MustCompile(`^    (?:async )?([^\s(]+)\(`),
	}},
}

// Dialect implements [probe.Prober].
func (p *Prober) Dialect() scenario.Dialect { return dialect }

type driveJob struct {
	probe.Program
	Project string `json:"project"`
	Name    string `json:"name"`
}

// Drive implements [probe.Prober].
func (p *Prober) Drive(ctx context.Context, programs []probe.Program) ([]step.Trace, error) {
	sdks := make([]*probe.SDK, len(programs))
	for i, program := range programs {
		sdks[i] = program.SDK
	}
	projects, err := p.install(ctx, sdks)
	if err != nil {
		return nil, err
	}
	jobs := make([]driveJob, len(programs))
	for i, program := range programs {
		jobs[i] = driveJob{program, projects[i].dir, program.SDK.Import}
	}
	return probe.Run[step.Trace](ctx, p.work, p.command("drive.js"), jobs)
}

package golang

import (
	"context"
	"fmt"
	"os"
	"regexp"
	"strings"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/scenario"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/step"
)

var function = regexp.MustCompile(`^func (?:\(r \S+\) )?([^\s(]+)`)

// sign matches a call of the runtime that has the token as its first string.
func sign(action step.Action, hint, call string) scenario.Sign {
	use := regexp.MustCompile(`^\t+\w.*\.` + call + `\((?:ctx, )?"(.+?)"`)
	return scenario.Sign{Actions: []step.Action{action}, Hint: hint, Use: use, Declaration: function}
}

var dialect = scenario.Dialect{
	Extension:     ".go",
	Config:        regexp.MustCompile(`^config/[^/]+$`),
	NarrowsUnions: true,
	Signs: []scenario.Sign{
		sign(step.Create, "ctx.Register", `Register\w*Resource`),
		sign(step.Get, "ctx.Read", `Read\w*Resource`),
		sign(step.Exists, "ctx.Exists", `Exists\w*Resource`),
		sign(step.Invoke, "ctx.Invoke", `Invoke(?:Package)?(?:Raw)?`),
		sign(step.InvokeOutput, "ctx.Invoke", `InvokeOutput`),
		sign(step.Call, ".Call", `Call\w*`),
	},
}

// Dialect implements [probe.Prober].
func (p *Prober) Dialect() scenario.Dialect { return dialect }

// Drive implements [probe.Prober]. Linking Pulumi's runtime takes seconds, so one executable holds all the SDKs.
func (p *Prober) Drive(ctx context.Context, programs []probe.Program) ([]step.Trace, error) {
	if err := p.module.prepare(ctx); err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp(p.work, "driver-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	executable, err := link(ctx, p.module, dir, programs)
	if err != nil && ctx.Err() == nil && strings.Contains(err.Error(), "# "+modulePath) {
		return p.blame(ctx, programs, err)
	} else if err != nil {
		return nil, err
	}
	traces := make([]step.Trace, len(programs))
	for i, program := range programs {
		active := []string{label(program.SDK)}
		for _, need := range program.SDK.Closure() {
			active = append(active, label(need))
		}
		// A panic in an output's callback ends the process, and no driver can catch it.
		trace, err := probe.Run[step.Trace](ctx, dir, []string{executable, strings.Join(active, ",")}, programs[i:i+1])
		if err != nil {
			trace = []step.Trace{{Errors: strings.Split(err.Error(), "\n")}}
		}
		traces[i] = trace[0]
	}
	return traces, ctx.Err()
}

// blame finds the programs that keep an executable from compiling, and drives the others.
func (p *Prober) blame(ctx context.Context, programs []probe.Program, cause error) ([]step.Trace, error) {
	if len(programs) == 1 {
		return []step.Trace{{Errors: strings.Split(fmt.Sprint(cause), "\n")}}, nil
	}
	first, err := p.Drive(ctx, programs[:len(programs)/2])
	if err != nil {
		return nil, err
	}
	second, err := p.Drive(ctx, programs[len(programs)/2:])
	return append(first, second...), err
}

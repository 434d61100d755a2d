package dotnet

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/scenario"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/step"
)

var (
	resourceClass = regexp.MustCompile(`^    public partial class (\S+)`)
	functionClass = regexp.MustCompile(`^    public static class (\S+)`)
)

var dialect = scenario.Dialect{
	Extension: ".cs",
	Config:    regexp.MustCompile(`^Config/Config\.cs$`),
	Signs: []scenario.Sign{{
		Actions: []step.Action{step.Create, step.Get}, Hint: ": base(",
		Use: regexp.MustCompile(`^ +: base\("(.+?)"`), Declaration: resourceClass,
	}, {
		Actions: []step.Action{step.Invoke}, Hint: "Instance.Invoke",
		Use: regexp.MustCompile(`^ +[=r].*Instance\.Invoke(?:Single)?Async.*?\("(.+?)"`), Declaration: functionClass,
	}, {
		Actions: []step.Action{step.InvokeOutput}, Hint: "Instance.Invoke",
		Use: regexp.MustCompile(`^ +[=r].*Instance\.Invoke(?:Single)?<.*?\("(.+?)"`), Declaration: functionClass,
	}, {
		Actions: []step.Action{step.Call}, Hint: "Instance.Call",
		Use: regexp.MustCompile(`^ +=> .*Instance\.Call.*?\("(.+?)"`), Declaration: regexp.MustCompile(`^        public .* (\w+)\(`),
	}},
	// A union of more than two types is an object, and a function's direct form takes an enum's primitive type.
	NarrowsUnions: true,
}

// Dialect implements [probe.Prober].
func (p *Prober) Dialect() scenario.Dialect { return dialect }

// driverName is one to which the runtime opens its internals.
const driverName = "Pulumi.Tests"

type driveJob struct {
	Assembly string `json:"assembly"`
	probe.Program
}

// Drive implements [probe.Prober]. Each SDK gets a process, because the runtime looks for resources in every loaded assembly.
func (p *Prober) Drive(ctx context.Context, programs []probe.Program) ([]step.Trace, error) {
	if !p.canRun {
		return nil, probe.CannotRun("set " + runtimeVariable + " to a folder with the assemblies of the NuGet package Pulumi, as \"dotnet publish\" leaves them")
	}
	dir, err := os.MkdirTemp(p.work, "assemblies-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	jobs := make([]job, len(programs), len(programs)+1)
	for i, program := range programs {
		jobs[i] = newJob(program.SDK)
		jobs[i].Out = filepath.Join(dir, strconv.Itoa(i))
	}
	built, err := probe.Run[compiled](ctx, p.work, p.compiler, append(jobs, job{Out: dir, Programs: []program{driver()}}))
	if err != nil {
		return nil, err
	}
	if problems := built[len(jobs)].Programs[0].Errors; len(problems) > 0 {
		return nil, fmt.Errorf("the driver does not compile against the runtime in %s: %s", runtimeVariable, problems[0])
	}

	traces := make([]step.Trace, len(programs))
	for i, program := range programs {
		if traces[i].Errors = built[i].Errors; len(traces[i].Errors) > 0 {
			continue
		}
		command := p.command(filepath.Join(dir, driverName+".dll"), jobs[i].Out)
		trace, err := probe.Run[step.Trace](ctx, p.work, command, []driveJob{{program.SDK.Import, program}})
		switch {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case err != nil:
			traces[i].Errors = []string{err.Error()}
		default:
			traces[i] = trace[0]
		}
	}
	return traces, nil
}

func driver() program {
	p := program{driverName, map[string]string{}}
	// Both calls read embedded files, and cannot fail.
	names, _ := fs.Glob(scripts, "scripts/driver/*.cs")
	for _, name := range names {
		text, _ := scripts.ReadFile(name)
		p.Files[name] = string(text)
	}
	return p
}

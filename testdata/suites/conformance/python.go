package main

import (
	"archive/zip"
	"context"
	"fmt"
	"net/mail"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	pythongen "github.com/pulumi/pulumi/pkg/v3/codegen/python"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
)

// python runs all programs in the toolbox's environment, which has Pulumi's runtime. A program's SDKs are on its PYTHONPATH.
type python struct {
	interpreter string
	// launcher is Pulumi's script that sets up the runtime and runs a program.
	launcher string

	// mypyCache saves each check from reading the runtime anew. One mypy at a time may use it.
	mypyCache string
	mypyTurn  sync.Mutex
}

func newPython(ctx context.Context, tools toolbox, dir string) (language, error) {
	interpreter, err := tools.find("venv/bin/python")
	if err != nil {
		return nil, err
	}
	// The launcher is not in the runtime's wheel, but it is in Pulumi's Go module.
	module, err := runtimeModuleDir(ctx, dir)
	if err != nil {
		return nil, err
	}
	return &python{
		interpreter: interpreter,
		launcher:    filepath.Join(module, "python", "cmd", "pulumi-language-python-exec"),
		mypyCache:   filepath.Join(dir, "mypy-cache"),
	}, nil
}

func (*python) releaseOurs(_ context.Context, _, artifact string, pack func() (string, error)) error {
	archives, err := pack()
	if err != nil {
		return err
	}
	name, err := onlyMatch(archives, "*.whl")
	if err != nil {
		return err
	}
	wheel, err := zip.OpenReader(name)
	if err != nil {
		return err
	}
	defer wheel.Close()
	return os.CopyFS(artifact, wheel)
}

func (*python) generatePulumis(pkg *schema.Package, loader schema.ReferenceLoader, _ artifacts) (map[string][]byte, error) {
	return pythongen.GeneratePackage("pulumi-language-python", pkg, nil, loader)
}

func (p *python) releasePulumis(ctx context.Context, source, artifact string) error {
	return execute(command(ctx, source, nil, p.interpreter, "-m", "pip", "install", "--target", artifact,
		"--no-index", "--no-deps", "--no-build-isolation", "--disable-pip-version-check", "--use-pep517", "."))
}

func (*python) describe(artifact string) (sdk, error) {
	name, err := onlyMatch(artifact, "*.dist-info/METADATA")
	if err != nil {
		return sdk{}, err
	}
	file, err := os.Open(name)
	if err != nil {
		return sdk{}, err
	}
	defer file.Close()
	metadata, err := mail.ReadMessage(file) // Python's core metadata has the format of an email.
	if err != nil {
		return sdk{}, err
	}
	plugin, err := pluginFile(artifact)
	return sdk{metadata.Header.Get("Name"), metadata.Header.Get("Version"), plugin}, err
}

func (*python) generateProgram(dir string, project workspace.Project, program *pcl.Program, sdks artifacts) error {
	return pythongen.GenerateProject(dir, project, program, sdks, "", "")
}

func (*python) dependencies(dir string) ([]string, error) {
	requirements, err := os.ReadFile(filepath.Join(dir, "requirements.txt"))
	return slices.DeleteFunc(strings.Split(string(requirements), "\n"), func(line string) bool { return !filepath.IsAbs(line) }), err
}

func (p *python) build(ctx context.Context, dir string) error {
	cmd, err := p.inProgram(ctx, dir, "-m", "mypy", "--config-file=", "--cache-dir", p.mypyCache, dir)
	if err != nil {
		return err
	}
	p.mypyTurn.Lock()
	defer p.mypyTurn.Unlock()
	return execute(cmd)
}

func (p *python) command(ctx context.Context, req *pulumirpc.RunRequest, engine string) (*exec.Cmd, error) {
	dir := req.Info.ProgramDirectory
	return p.inProgram(ctx, dir, p.launcher,
		"--monitor", req.MonitorAddress, "--engine", engine, "--parallel", fmt.Sprint(req.Parallel),
		"--organization", req.Organization, "--project", req.Project, "--stack", req.Stack,
		"--root_directory", req.Info.RootDirectory, "--pwd", dir, "--dry_run", fmt.Sprint(req.DryRun), dir)
}

// inProgram returns a command that runs Python in a program's folder, with the program's SDKs.
func (p *python) inProgram(ctx context.Context, dir string, args ...string) (*exec.Cmd, error) {
	sdks, err := p.dependencies(dir)
	env := []string{"PYTHONPATH=" + strings.Join(sdks, string(filepath.ListSeparator))}
	return command(ctx, dir, env, p.interpreter, args...), err
}

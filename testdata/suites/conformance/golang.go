package main

import (
	"context"
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	gogen "github.com/pulumi/pulumi/pkg/v3/codegen/go"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	_ "github.com/pulumi/pulumi/sdk/v3/go/pulumi/config" // Programs import it, so go.mod has to keep what it needs.
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"golang.org/x/mod/modfile"
)

const runtimeModule = "github.com/pulumi/pulumi/sdk/v3"

// Programs get the requirements of this harness. Whoever built it has those downloaded and compiled.
var (
	//go:embed go.mod
	harnessMod []byte
	//go:embed go.sum
	harnessSum []byte
)

// runtimeModuleDir returns the folder of Pulumi's SDK module in Go's module cache. It writes below scratch.
func runtimeModuleDir(ctx context.Context, scratch string) (string, error) {
	dir := filepath.Join(scratch, "go-module")
	if err := writeFiles(dir, map[string][]byte{"go.mod": harnessMod, "go.sum": harnessSum}); err != nil {
		return "", err
	}
	cmd := command(ctx, dir, nil, "go", "list", "-m", "-f", "{{.Dir}}", runtimeModule)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w", cmd, err)
	}
	return strings.TrimSpace(string(out)), nil
}

// golang has no archives: a Go SDK is released as its source, so an artifact is a copy of that.
type golang struct {
	// tool is the go command.
	tool string
}

func newGolang(context.Context, toolbox, string) (language, error) {
	tool, err := exec.LookPath("go")
	return golang{tool}, err
}

func readGoMod(dir string) (*modfile.File, error) {
	name := filepath.Join(dir, "go.mod")
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	return modfile.Parse(name, data, nil)
}

func (golang) releaseOurs(_ context.Context, source, artifact string, _ func() (string, error)) error {
	return os.CopyFS(artifact, os.DirFS(source))
}

func (golang) generatePulumis(pkg *schema.Package, _ schema.ReferenceLoader, others artifacts) (map[string][]byte, error) {
	return gogen.GeneratePackage("pulumi-language-go", pkg, others)
}

func (golang) releasePulumis(_ context.Context, source, artifact string) error {
	return os.CopyFS(artifact, os.DirFS(source))
}

func (golang) describe(artifact string) (sdk, error) {
	mod, err := readGoMod(artifact)
	if err != nil {
		return sdk{}, err
	}
	plugin, err := pluginFile(artifact)
	return sdk{name: mod.Module.Mod.Path, plugin: plugin}, err
}

// generateProgram also does the work of "go mod tidy", without a network.
func (golang) generateProgram(dir string, project workspace.Project, program *pcl.Program, sdks artifacts) error {
	if err := gogen.GenerateProject(dir, project, program, sdks); err != nil {
		return err
	}
	dir = filepath.Join(dir, project.Main)
	mod, err := readGoMod(dir)
	if err != nil {
		return err
	}
	harness, err := modfile.Parse("go.mod", harnessMod, nil)
	if err != nil {
		return err
	}
	if err := mod.AddGoStmt(harness.Go.Version); err != nil {
		return err
	}
	for _, required := range harness.Require {
		if err := mod.AddRequire(required.Mod.Path, required.Mod.Version); err != nil {
			return err
		}
	}
	text, err := mod.Format()
	if err != nil {
		return err
	}
	return writeFiles(dir, map[string][]byte{"go.mod": text, "go.sum": harnessSum})
}

func (golang) dependencies(dir string) ([]string, error) {
	mod, err := readGoMod(dir)
	if err != nil {
		return nil, err
	}
	var folders []string
	for _, replace := range mod.Replace {
		folders = append(folders, replace.New.Path)
	}
	return folders, nil
}

func (g golang) build(ctx context.Context, dir string) error {
	// Linking is most of a test's time. It is much quicker without debug information, and with little garbage collection.
	env := []string{"GOGC=off", "GOMEMLIMIT=1GiB"}
	return execute(command(ctx, dir, env, g.tool, "build", "-mod=readonly", "-buildvcs=false", "-ldflags=-s -w", "-o", "program.exe"))
}

func (golang) command(ctx context.Context, req *pulumirpc.RunRequest, engine string) (*exec.Cmd, error) {
	dir := req.Info.ProgramDirectory
	return command(ctx, dir, []string{
		pulumi.EnvMonitor + "=" + req.MonitorAddress,
		pulumi.EnvEngine + "=" + engine,
		pulumi.EnvParallel + "=" + fmt.Sprint(req.Parallel),
		pulumi.EnvOrganization + "=" + req.Organization,
		pulumi.EnvProject + "=" + req.Project,
		pulumi.EnvStack + "=" + req.Stack,
		pulumi.EnvPulumiRootDirectory + "=" + req.Info.RootDirectory,
		pulumi.EnvDryRun + "=" + fmt.Sprint(req.DryRun),
	}, filepath.Join(dir, "program.exe")), nil
}

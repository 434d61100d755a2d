package main

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	nodegen "github.com/pulumi/pulumi/pkg/v3/codegen/nodejs"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
)

// nodejs compiles programs with TypeScript 7, which takes a fraction of the time of version 5.
type nodejs struct {
	// node is the interpreter, and modules has Pulumi's runtime and the compiler.
	node, modules string
	env           []string
}

func newNodejs(_ context.Context, tools toolbox, dir string) (language, error) {
	modules, err := tools.find("node_modules")
	if err != nil {
		return nil, err
	}
	node, err := tools.find("bin/node")
	if err != nil { // "make tools" installs none if the system's is new enough.
		if node, err = exec.LookPath("node"); err != nil {
			return nil, err
		}
	}
	env := []string{"NODE_COMPILE_CACHE=" + filepath.Join(dir, "compile-cache")}
	// Every SDK and program is below dir, and so finds the runtime.
	return nodejs{node, modules, env}, os.Symlink(modules, filepath.Join(dir, "node_modules"))
}

type packageJSON struct {
	Name, Version string
	Dependencies  map[string]string
	Pulumi        json.RawMessage
}

func readPackageJSON(dir string) (manifest packageJSON, err error) {
	err = readJSON(filepath.Join(dir, "package.json"), &manifest)
	return manifest, err
}

// artifacts returns the dependencies that are folders, by the names under which they are imported.
func (m packageJSON) artifacts() map[string]string {
	folders := map[string]string{}
	for name, spec := range m.Dependencies {
		if folder, local := strings.CutPrefix(spec, "file:"); local {
			folders[name] = folder
		}
	}
	return folders
}

func (nodejs) releaseOurs(ctx context.Context, _, artifact string, pack func() (string, error)) error {
	archives, err := pack()
	if err != nil {
		return err
	}
	tarball, err := onlyMatch(archives, "*.tgz")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(artifact, 0o777); err != nil {
		return err
	}
	return execute(command(ctx, artifact, nil, "tar", "-xzf", tarball, "--strip-components=1"))
}

func (nodejs) generatePulumis(pkg *schema.Package, loader schema.ReferenceLoader, others artifacts) (map[string][]byte, error) {
	return nodegen.GeneratePackage("pulumi-language-nodejs", pkg, nil, others, false, loader)
}

// releasePulumis compiles the SDK, which is TypeScript. What gets published is its bin folder, with package.json in it.
func (n nodejs) releasePulumis(ctx context.Context, source, artifact string) error {
	if err := n.build(ctx, source); err != nil {
		return err
	}
	if err := os.Rename(filepath.Join(source, "bin"), artifact); err != nil {
		return err
	}
	return os.Link(filepath.Join(source, "package.json"), filepath.Join(artifact, "package.json"))
}

func (nodejs) describe(artifact string) (sdk, error) {
	manifest, err := readPackageJSON(artifact)
	return sdk{manifest.Name, manifest.Version, manifest.Pulumi}, err
}

func (nodejs) generateProgram(dir string, project workspace.Project, program *pcl.Program, sdks artifacts) error {
	const compiledAhead = true
	return nodegen.GenerateProject(dir, project, program, sdks, compiledAhead, "nodejs")
}

func (nodejs) dependencies(dir string) ([]string, error) {
	manifest, err := readPackageJSON(dir)
	return slices.Sorted(maps.Values(manifest.artifacts())), err
}

func (n nodejs) build(ctx context.Context, dir string) error {
	manifest, err := readPackageJSON(dir)
	if err != nil {
		return err
	}
	// Copies and not links, so that an SDK which uses another finds it beside itself.
	modules := filepath.Join(dir, "node_modules")
	if err := os.RemoveAll(modules); err != nil {
		return err
	}
	for name, artifact := range manifest.artifacts() {
		if err := os.CopyFS(filepath.Join(modules, name), os.DirFS(artifact)); err != nil {
			return err
		}
	}
	return execute(command(ctx, dir, n.env, n.node, filepath.Join(n.modules, "typescript-7", "bin", "tsc")))
}

func (n nodejs) command(ctx context.Context, req *pulumirpc.RunRequest, engine string) (*exec.Cmd, error) {
	dir := req.Info.ProgramDirectory
	args := []string{
		filepath.Join(n.modules, "@pulumi", "pulumi", "cmd", "run"),
		"--monitor", req.MonitorAddress, "--engine", engine, "--parallel", fmt.Sprint(req.Parallel),
		"--organization", req.Organization, "--project", req.Project, "--stack", req.Stack,
		"--root-directory", req.Info.RootDirectory, "--pwd", dir,
	}
	if req.DryRun {
		args = append(args, "--dry-run")
	}
	return command(ctx, dir, n.env, n.node, append(args, filepath.Join(dir, "bin", "index.js"))...), nil
}

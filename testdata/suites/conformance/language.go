package main

import (
	"context"
	"maps"
	"os/exec"
	"slices"

	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
)

// A language is what the host has to know about one language.
//
// An SDK is first generated into a source folder. From there it becomes an artifact: a folder
// with what a package manager would install, which is made once and which all programs share.
type language interface {
	// releaseOurs makes an artifact from sdkforge's source folder. pack runs "sdkforge pack", and returns the folder of archives.
	releaseOurs(ctx context.Context, source, artifact string, pack func() (string, error)) error
	// generatePulumis runs Pulumi's SDK generator.
	generatePulumis(pkg *schema.Package, loader schema.ReferenceLoader, others artifacts) (map[string][]byte, error)
	// releasePulumis makes an artifact from the source folder of Pulumi's generator.
	releasePulumis(ctx context.Context, source, artifact string) error
	// describe reads what an artifact says about itself.
	describe(artifact string) (sdk, error)

	// generateProgram translates a PCL program with Pulumi's program generator.
	generateProgram(dir string, project workspace.Project, program *pcl.Program, sdks artifacts) error
	// dependencies returns the artifacts that the program in dir asks for.
	dependencies(dir string) ([]string, error)
	// build installs the program's dependencies, checks its types and compiles it.
	build(ctx context.Context, dir string) error
	// command returns the command that runs a built program. engine is the address to send logs to.
	command(ctx context.Context, req *pulumirpc.RunRequest, engine string) (*exec.Cmd, error)
}

// artifacts holds the folders of artifacts by their schemas' names.
type artifacts = map[string]string

// An sdk is what an artifact says about itself.
type sdk struct {
	// name and version are those that the language's package manager sees. Go modules state no version.
	name, version string
	// plugin is the JSON that names the provider's plugin.
	plugin []byte
}

// languages makes each language from the folder of tools, and a folder of its own that all its programs are below.
var languages = map[string]func(ctx context.Context, tools toolbox, dir string) (language, error){
	"nodejs": newNodejs,
	"python": newPython,
	"go":     newGolang,
}

func languageNames() []string { return slices.Sorted(maps.Keys(languages)) }

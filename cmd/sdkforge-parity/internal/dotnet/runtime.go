package dotnet

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
	"github.com/sdkforge/sdkforge/gen/child"
)

// runtimeVariable names a folder with the assemblies of Pulumi's runtime.
const runtimeVariable = "SDKFORGE_DOTNET_RUNTIME"

const howToInstall = `install the .NET SDK, version 6 or later, and put dotnet on PATH or in the bin folder of --runtimes,
  or leave .NET out with --language`

// An installation is a .NET SDK.
type installation struct {
	dotnet string
	// roslyn is the folder of the C# compiler, and framework that of the assemblies which code is compiled against.
	roslyn, framework string
}

func findInstallation(runtimes string) (installation, error) {
	dotnet, err := probe.FindProgram(runtimes, "bin/dotnet", "dotnet")
	if err == nil {
		dotnet, err = filepath.EvalSymlinks(dotnet)
	}
	if err != nil {
		return installation{}, fmt.Errorf("%w\n  %s", err, howToInstall)
	}
	// Of several versions the same one is taken for both, since they sort alike.
	last := func(pattern string) string {
		found, _ := filepath.Glob(filepath.Join(filepath.Dir(dotnet), pattern)) // The patterns are well formed.
		return slices.Max(append(found, ""))
	}
	in := installation{dotnet, last("sdk/*/Roslyn/bincore"), last("packs/Microsoft.NETCore.App.Ref/*/ref/net*")}
	if in.roslyn == "" || in.framework == "" {
		return in, fmt.Errorf("%s has no SDK beside it\n  %s", dotnet, howToInstall)
	}
	return in, nil
}

// command returns the start of a command that runs an assembly. Nothing here depends on a culture, so ICU need not be installed.
func (in installation) command(args ...string) []string {
	return append([]string{"env", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1", "DOTNET_gcConcurrent=0", "DOTNET_GCgen0size=8000000", in.dotnet}, args...)
}

// buildCompiler compiles the program in the folder sources into dir, beside the Roslyn assemblies that it uses.
func (in installation) buildCompiler(ctx context.Context, sources, dir string) error {
	var problems []error
	args := []string{filepath.Join(in.roslyn, "csc.dll"), "-nologo", "-optimize", "-nullable:enable", "-out:" + filepath.Join(dir, "Compiler.dll")}
	for from, to := range map[string]string{
		"Microsoft.CodeAnalysis.dll": "", "Microsoft.CodeAnalysis.CSharp.dll": "", "csc.runtimeconfig.json": "Compiler.runtimeconfig.json",
	} {
		text, err := os.ReadFile(filepath.Join(in.roslyn, from))
		if to == "" {
			to, args = from, append(args, "-reference:"+filepath.Join(dir, from))
		}
		problems = append(problems, err, os.WriteFile(filepath.Join(dir, to), text, 0o644))
	}
	assemblies, err := filepath.Glob(filepath.Join(in.framework, "*.dll"))
	if err := errors.Join(append(problems, err)...); err != nil {
		return err
	}
	for _, assembly := range assemblies {
		args = append(args, "-reference:"+assembly)
	}
	command := in.command(append(args, "-recurse:"+filepath.Join(sources, "*.cs"))...)
	if out, err := child.Command(ctx, command[0], command[1:]...).CombinedOutput(); err != nil {
		return fmt.Errorf("csc: %w\n%s", err, out)
	}
	return nil
}

// findRuntime returns the folder of the real runtime and a hash of it, or nothing if the variable is not set.
func findRuntime() (dir, hash string, err error) {
	if dir = os.Getenv(runtimeVariable); dir == "" {
		return "", "", nil
	}
	if _, err := os.Stat(filepath.Join(dir, "Pulumi.dll")); err != nil {
		return "", "", fmt.Errorf("%s: %w", runtimeVariable, err)
	}
	if dir, err = filepath.Abs(dir); err == nil {
		hash, err = probe.HashFolder(dir)
	}
	return dir, hash, err
}

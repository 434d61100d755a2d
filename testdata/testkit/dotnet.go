//go:build !bare

package testkit

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// dotnetEnv makes the .NET CLI contact nothing unasked, and need no ICU.
var dotnetEnv = []string{
	"DOTNET_CLI_TELEMETRY_OPTOUT=1", "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1", "DOTNET_NOLOGO=1",
	"DOTNET_GENERATE_ASPNET_CERTIFICATE=false", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1", "DOTNET_gcConcurrent=0",
}

// Dotnet returns a command of the .NET CLI.
func Dotnet(t testing.TB, dir string, args ...string) *exec.Cmd {
	t.Helper()
	if _, err := os.Stat(Path(".tools", "bin", "dotnet")); err != nil {
		t.Fatalf("%v; run testdata/tools/dotnet.sh", err)
	}
	cmd := Command(t, dir, "dotnet", args...)
	cmd.Env = append(cmd.Env, dotnetEnv...)
	return cmd
}

// A Feed is a folder of NuGet packages, and the only source that builds below Root restore from.
type Feed struct{ Root string }

// NewFeed returns one that has the declaration of Pulumi's runtime as the package Pulumi.
func NewFeed(t testing.TB) Feed {
	t.Helper()
	f := Feed{t.TempDir()}
	WriteFile(t, filepath.Join(f.Root, "nuget.config"),
		`<configuration><packageSources><clear/><add key="feed" value="feed"/></packageSources></configuration>`)
	runtime := filepath.Join(f.Root, "runtime")
	CopyDir(t, Path("cmd", "sdkforge-parity", "internal", "dotnet", "scripts", "runtime"), runtime)
	WriteFile(t, filepath.Join(runtime, "Pulumi.csproj"), `<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>
		<TargetFramework>net6.0</TargetFramework><Nullable>enable</Nullable><Version>3.76.1</Version></PropertyGroup></Project>`)
	WriteFile(t, filepath.Join(f.Root, "feed", "README"), "")
	f.Dotnet(t, runtime, "pack", "--output", filepath.Join(f.Root, "feed"))
	return f
}

// Env has the variables with which a build leaves no server running, and nothing in the user's own cache of packages.
func (f Feed) Env() []string {
	return append([]string{
		"NUGET_PACKAGES=" + filepath.Join(f.Root, "packages"), "DOTNET_CLI_HOME=" + f.Root, "MSBUILDDISABLENODEREUSE=1", "UseSharedCompilation=false",
	}, dotnetEnv...)
}

// Dotnet runs a build that may give no warning.
func (f Feed) Dotnet(t testing.TB, dir string, args ...string) {
	t.Helper()
	cmd := Dotnet(t, dir, append(args, "-warnaserror")...)
	cmd.Env = append(cmd.Env, f.Env()...)
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("dotnet %s: %v\n%s", args[0], err, out)
	}
}

//go:build unix

package main

import (
	"errors"
	"os"
	"path/filepath"
)

// dotnetCompiler returns a function that runs the C# compiler on either generator's SDK, with the options that its
// project has in a debug build. It compiles against the declaration of the runtime, so that it needs no NuGet.
func (b *bench) dotnetCompiler(dir string) (func() (cost, error), error) {
	dotnet, _ := filepath.EvalSymlinks(filepath.Join(b.root, ".tools", "bin", "dotnet"))
	csc, _ := filepath.Glob(filepath.Join(filepath.Dir(dotnet), "sdk", "*", "Roslyn", "bincore", "csc.dll"))
	framework, _ := filepath.Glob(filepath.Join(filepath.Dir(dotnet), "packs", "Microsoft.NETCore.App.Ref", "*", "ref", "*", "*.dll"))
	if dotnet == "" || len(csc) == 0 {
		return nil, errors.New(`there is no .NET SDK; run "testdata/tools/dotnet.sh"`)
	}
	out, err := os.MkdirTemp(b.work, "")
	if err != nil {
		return nil, err
	}
	options := "-nologo -target:library -nullable:enable -debug:portable -nowarn:CS1591\n"
	for _, assembly := range framework {
		options += `-reference:"` + assembly + "\"\n"
	}
	if err := os.WriteFile(filepath.Join(out, "options.rsp"), []byte(options), 0o666); err != nil {
		return nil, err
	}
	compile := func(sources, name string, more ...string) (cost, error) {
		args := []string{"DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1", dotnet, csc[0], "@" + filepath.Join(out, "options.rsp"), "-recurse:*.cs"}
		return b.measure(sources, "env", append(append(args, "-out:"+filepath.Join(out, name)), more...)...)
	}
	if _, err := compile(filepath.Join(b.root, "cmd", "sdkforge-parity", "internal", "dotnet", "scripts", "runtime"), "Pulumi.dll"); err != nil {
		return nil, err
	}
	return func() (cost, error) {
		return compile(dir, "Sdk.dll", "-reference:"+filepath.Join(out, "Pulumi.dll"), "-doc:"+filepath.Join(out, "Sdk.xml"))
	}, nil
}

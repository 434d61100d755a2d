//go:build e2e

package e2e

import (
	"flag"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"github.com/pulumi/pulumi/sdk/v3/nodejs/npm"
	"github.com/pulumi/pulumi/sdk/v3/python/toolchain"
	"golang.org/x/mod/modfile"

	"github.com/sdkforge/sdkforge/testdata/testkit"
)

var allManagers = flag.Bool("all-managers", false, "try every package manager, and not only those that CI has time for")

// eachManager tests the usual managers, and with the flag also the slow ones.
func eachManager(t *testing.T, usual, slow string, test func(t *testing.T, name string)) {
	if *allManagers {
		usual += " " + slow
	}
	for name := range strings.FieldsSeq(usual) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, name)
		})
	}
}

// choose lists the SDK yard, which refers to the Box of the SDK shed, and keeps one more resource of shed.
func (a *app) choose(resource string) {
	a.write("sdkforge.yaml", fmt.Sprintf("version: 1\npackages:\n  shed: {source: %q, only: [Box, %s]}\n  yard: {source: %q}\n",
		installData("schemas", "shed.json"), resource, installData("schemas", "yard.json")))
}

// TestInstallAgain changes an SDK but not its version, and expects each package manager to take the new files and no old ones.
func TestInstallAgain(t *testing.T) {
	t.Parallel()
	eachManager(t, "yarn pnpm bun uv dotnet", "npm pip poetry go maven gradle gradle-kotlin", func(t *testing.T, name string) {
		var packages string
		if name == "dotnet" {
			// TestInstall has no .NET program, so this one also builds with a plugin's SDK.
			packages = parameterized
		}
		a := newApp(t, name, packages)
		for _, resource := range []string{"Crate", "Tin"} {
			a.choose(resource)
			a.follow()
			found := regexp.MustCompile(`(?i)\b(box|crate|tin)\b`).FindAllString(strings.ToLower(a.contentsOfShed()), -1)
			expect(t, "the resources that are installed", slices.Compact(slices.Sorted(slices.Values(found))), []string{"box", strings.ToLower(resource)})
		}
	})
}

// TestLocalAgainWithUV changes the files of an SDK from "generate --local", and then only the text of one.
func TestLocalAgainWithUV(t *testing.T) {
	t.Parallel()
	a := newApp(t, "uv", "")
	generate := func(description string, flags ...string) {
		a.write("schema.json", `{"name": "shed", "version": "1.2.0", "language": {"python": {"pyproject": {"enabled": true}}},
			"resources": {"shed:index:Box": {}, "shed:index:Crate": {"description": "`+description+`"}}}`)
		sdkforge.run(t, a.dir, append([]string{"generate", "schema.json", "--local", "--language=python"}, flags...)...)
	}
	generate("", "--only=Box")
	a.run("uv", "add", "--no-workspace", "sdk/python")
	for _, description := range []string{"Made of oak.", "Made of pine."} {
		generate(description)
		a.run("uv", "sync")
		installed := testkit.ReadFile(t, only(t, a.dir, ".venv", "lib", "*", "site-packages", "pulumi_shed", "crate.py"))
		expect(t, "whether the installed file says "+description, strings.Contains(installed, description), true)
	}
}

// contentsOfShed returns a text that names the resources of that SDK, as the program gets it.
func (a *app) contentsOfShed() string {
	a.t.Helper()
	switch a.language {
	case "nodejs":
		return a.run("node", "-p", `
			const shed = require.resolve("@pulumi/shed");
			assert.equal(require("module").createRequire(require.resolve("@farm/yard")).resolve("@pulumi/shed"), shed);
			fs.readdirSync(path.dirname(shed)).join(" ")`)
	case "python":
		return a.run(filepath.Join(a.dir, ".venv", "bin", "python"), "-c", "import os, pulumi_shed; from farm_yard import Cart; print(os.listdir(pulumi_shed.__path__[0]))")
	case "go":
		a.run("go", "vet")
		return a.run("go", "list", "-f", "{{.GoFiles}}", "example.com/pulumi-shed/sdk/go/shed")
	case "dotnet":
		return a.read("bin/Debug/net6.0/Pulumi.Shed.xml")
	default:
		return a.run("sh", "-ec", `ls $(find . -name Cart.class) $(find target build -path '*/shed/plugin.json' 2>/dev/null | grep .); find . -path '*/shed/*.class'`)
	}
}

// TestInstallLinksAsPulumiDoes links one project with Pulumi's code, and its twin with ours. Pulumi links no Java SDK.
func TestInstallLinksAsPulumiDoes(t *testing.T) {
	t.Parallel()
	eachManager(t, "npm yarn pnpm bun pip uv go", "poetry dotnet", func(t *testing.T, name string) {
		ours, twin := newApp(t, name, ""), newApp(t, name, "")
		manifest := map[string]string{"nodejs": "package.json", "pip": "requirements.txt", "go": "go.mod", "dotnet": "App.csproj"}[ours.project]
		if manifest == "" {
			manifest = "pyproject.toml"
		}
		unlinked := twin.read(manifest)
		for _, a := range []*app{ours, twin} {
			a.choose("Crate")
			a.install()
		}
		twin.write(manifest, unlinked)
		twin.linkAsPulumi("farm-yard")
		twin.linkAsPulumi("shed")
		expect(t, "the links", ours.links(manifest), twin.links(manifest))

		if name == "dotnet" {
			// Pulumi leaves this line to the user.
			twin.write(manifest, strings.Replace(twin.read(manifest), "</PropertyGroup>", "<DefaultItemExcludes>$(DefaultItemExcludes);sdks/**/*.cs</DefaultItemExcludes></PropertyGroup>", 1))
		}
		twin.install("--check")
	})
}

// links returns what a manifest says about its dependencies, whatever its layout.
func (a *app) links(manifest string) any {
	text := a.read(manifest)
	switch a.project {
	case "nodejs":
		return decode(a.t, text)["dependencies"]
	case "uv":
		var parsed map[string]any
		check(a.t, toml.Unmarshal([]byte(text), &parsed))
		slices.SortFunc(parsed["project"].(map[string]any)["dependencies"].([]any), func(a, b any) int { return strings.Compare(a.(string), b.(string)) })
		return parsed
	case "poetry":
		// Poetry writes absolute paths, and we do not. The lock files have to be the same.
		a.run("poetry", "lock")
		lock, _, _ := strings.Cut(a.read("poetry.lock"), "[metadata]")
		return lock
	default:
		lines := regexp.MustCompile(`\S*( => )?\S*sdks[/\\][a-z]\S*`).FindAllString(text, -1)
		expect(a.t, "the number of links", len(lines), 2)
		return slices.Sorted(slices.Values(lines))
	}
}

// linkAsPulumi links a folder of sdks with Pulumi's own code, or else with the command that does what its language host does.
func (a *app) linkAsPulumi(folder string) {
	a.t.Helper()
	path := "sdks/" + folder
	_, choice, _ := strings.Cut(a.options, ": ")
	switch a.language {
	case "nodejs":
		pm, err := npm.ResolvePackageManager(npm.PackageManagerType(choice), a.dir)
		check(a.t, err)
		check(a.t, pm.Link(a.t.Context(), a.dir, decode(a.t, a.read(path+"/package.json"))["name"].(string), path))
	case "python":
		opts := toolchain.PythonOptions{Root: a.dir, ProgramDir: a.dir, Toolchain: toolchain.Pip}
		switch choice {
		case "uv":
			opts.Toolchain = toolchain.Uv
		case "poetry":
			opts.Toolchain = toolchain.Poetry
		}
		tc, err := toolchain.ResolveToolchain(opts)
		check(a.t, err)
		name := filepath.Base(filepath.Dir(only(a.t, a.dir, path, "*", "pulumi-plugin.json")))
		check(a.t, tc.LinkPackages(a.t.Context(), map[string]string{name: path}))
	case "go":
		a.run("go", "mod", "edit", "-replace="+modfile.ModulePath([]byte(a.read(path+"/go.mod")))+"=./"+path)
	case "dotnet":
		a.run("dotnet", "add", "reference", path)
	}
}

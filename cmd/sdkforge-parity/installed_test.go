//go:build !bare

package main

import (
	"encoding/json"
	"maps"
	"os"
	"path"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/mod/modfile"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/dotnet"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/languages"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/reference"
	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/schema"
)

// installedHeaders hold what has a say in an installed SDK's names, its paths or its plugin.
var installedHeaders = map[string]string{
	"plain":       `"version": "1.2.0"`,
	"major":       `"version": "3.1.0", "pluginDownloadURL": "github://api.github.com/acme"`,
	"prerelease":  `"version": "2.0.0-alpha.1+abc"`,
	"namespace":   `"version": "2.1.0", "namespace": "acme-corp"`,
	"repository":  `"version": "2.1.0", "namespace": "acme", "repository": "https://example.com/acme/sheds"`,
	"git commit":  `"version": "0.0.0-x0123abc", "namespace": "acme", "pluginDownloadURL": "git://example.com/acme/sheds/tool"`,
	"module path": `"version": "2.1.0", "language": {"go": {"modulePath": "example.com/sheds/v2"}}`,
	"options": `"version": "2.1.0", "language": {
		"go": {"importBasePath": "example.com/sheds/sdk/v2/go/sheds", "rootPackageName": "hut"}, "nodejs": {"packageName": "@acme/hut"},
		"python": {"packageName": "acme_hut", "pyproject": {"enabled": true}}, "csharp": {"rootNamespace": "Acme"}, "java": {"basePackage": "org.acme"}}`,
	"parameterized": `"version": "4.5.6", "parameterization": {"baseProvider": {"name": "builder", "version": "0.8.0"}, "parameter": "e30="}`,
	"extension":     `"version": "4.5.6", "extensionParameterization": {"baseProvider": {"name": "builder", "version": "0.8.0"}, "parameter": "e30="}`,
}

const installedBody = `"name": "tool-shed", "description": "Sheds.",
	"config": {"variables": {"region": {"type": "string"}}},
	"types": {"tool-shed:store:Size": {"type": "string", "enum": [{"value": "small"}]}, "tool-shed:store:Lid": {"type": "object", "properties": {"size": {"$ref": "#/types/tool-shed:store:Size"}}}},
	"resources": {"tool-shed:index:Box": {}, "tool-shed:store:Crate": {"inputProperties": {"lid": {"$ref": "#/types/tool-shed:store:Lid"}}}},
	"functions": {"tool-shed:store:getCrate": {"outputs": {"properties": {"lid": {"$ref": "#/types/tool-shed:store:Lid"}}}}}`

func TestInstalledSDKsTakeThePlaceOfPulumis(t *testing.T) {
	for _, name := range []string{"nodejs", "python", "go", "dotnet"} {
		checkInstalled(t, name)
	}
}

// checkInstalled holds our installed SDK to the one that "pulumi package add" generates, and then writes it over that one.
func checkInstalled(t *testing.T, name string) {
	language, err := languages.Find(name)
	check(t, err)
	program, err := install(t.Context(), language.Generator, filepath.Join(scratch, "cache"))
	check(t, err)
	for title, header := range installedHeaders {
		if name == "java" && title == "extension" {
			continue // That generator is older than extensions.
		}
		t.Run(name+"/"+title, func(t *testing.T) {
			text := header + ", " + installedBody + "}"
			source := reference.Source{Text: []byte(`{"meta": {"supportPack": true}, ` + text), Local: true, Program: program}
			theirs, err := language.Generator.Generate(t.Context(), source)
			check(t, err)
			pkgs, err := schema.LoadInstalled([]schema.Input{{Name: "schema.json", Data: []byte("{" + text)}}, schema.Options{})
			check(t, err)
			sdks, err := gen.Generate(pkgs[0], gen.Options{Languages: []string{name}})
			check(t, err)
			folder, ours := pkgs[0].InstalledFolder(), map[string][]byte{}
			for file, contents := range sdks.Files() {
				ours[strings.TrimPrefix(file, folder+"/")] = contents
			}

			want, got := layoutOf(t, theirs.Files), layoutOf(t, ours)
			// In these two, Pulumi's SDK imports its own packages from outside its module.
			switch name + "/" + title {
			case "go/extension":
				want["module"] = path.Dir(theirs.Import)
			case "go/module path":
				delete(want, "internal import "+theirs.Import+"/internal in toolshed")
				want["internal import example.com/sheds/v2/toolshed/internal in toolshed"] = true
			}
			if name == "java" {
				// Pulumi's local SDK for Java does not describe its plugin in a file, as the one for .NET does.
				other, err := dotnet.Language.Generator.Generate(t.Context(), source)
				check(t, err)
				for file := range theirs.Files {
					if folder, ok := strings.CutSuffix(file, "version.txt"); ok {
						want[folder+"plugin.json"] = layoutOf(t, other.Files)["pulumi-plugin.json"]
					}
				}
			}
			if len(want) < 2 || !reflect.DeepEqual(got, want) {
				t.Errorf("the layout is\n%v\nand Pulumi's\n%v", got, want)
			}

			out := t.TempDir()
			theirs.Files["NOTES.md"] = []byte("Mine.")
			check(t, probe.WriteFiles(filepath.Join(out, folder), maps.All(theirs.Files)))
			summary, err := sdks.Write(t.Context(), out)
			check(t, err)
			for _, noted := range summary.Noted {
				if noted.Saved {
					t.Errorf("%s is taken for a person's: %s", noted.Path, noted.Note)
				}
			}
			for file := range theirs.Files {
				_, err := os.Stat(filepath.Join(out, folder, file))
				_, isOurs := ours[file]
				if stays := isOurs || slices.Contains([]string{"NOTES.md", "logo.png", "scripts/postinstall.js"}, file); stays != (err == nil) {
					t.Errorf("%s should stay: %v, but: %v", file, stays, err)
				}
			}
		})
	}
}

// layoutFacts find, in the files whose paths match the first pattern, what a program or a package manager goes by.
var layoutFacts = []struct{ fact, file, text string }{
	{"internal import", `/box\.go$`, `"(\S+/internal)"`},
	{"package", `/box\.go$`, `(?m)^package (\w+)`},
	{"distribution", `^(setup\.py|pyproject\.toml)$`, `name ?= ?["']([\w-]+)`},
	{"version", `^(setup\.py|pyproject\.toml)$`, `(?im)^\s*version ?= ?["']([^"']+)`},
	{"version", `\.csproj$`, `<Version>(.+)</Version>`},
	{"version", `version\.txt$`, `(\S+)`},
	{"namespace", `(Box|Crate)\.cs$`, `(?m)^namespace ([\w.]+)`},
	{"package", `/(Box|Crate)\.java$`, `(?m)^package ([\w.]+)`},
}

func layoutOf(t *testing.T, files map[string][]byte) map[string]any {
	layout := map[string]any{}
	for file, contents := range files {
		var fields map[string]any
		switch {
		case file == "go.mod":
			layout["module"] = modfile.ModulePath(contents)
		case path.Ext(file) == ".csproj":
			layout["project"] = file
		case file == "package.json":
			check(t, json.Unmarshal(contents, &fields))
			layout["name"], layout["version"], layout["plugin"] = fields["name"], fields["version"], fields["pulumi"]
		case strings.HasSuffix(file, "plugin.json"):
			check(t, json.Unmarshal(contents, &fields))
			layout[file] = fields
		}
		for _, f := range layoutFacts {
			if regexp.MustCompile(f.file).MatchString(file) {
				if match := regexp.MustCompile(f.text).FindSubmatch(contents); match != nil {
					// A file at the top may have another name than Pulumi's, or share its job with a second one.
					layout[f.fact+" "+string(match[1])+" in "+path.Dir(file)] = true
				}
			}
		}
	}
	return layout
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

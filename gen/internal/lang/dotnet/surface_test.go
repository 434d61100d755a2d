package dotnet_test

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// plan generates the SDK of a schema in YAML, which gets a name and a version.
func plan(t *testing.T, yaml string) (*gen.SDKs, error) {
	t.Helper()
	c := sdktest.Case{Schema: filepath.Join(t.TempDir(), "schema.yaml")}
	if !strings.HasPrefix(yaml, "name:") {
		yaml = "name: shed\n" + yaml
	}
	testkit.WriteFile(t, c.Schema, yaml+"\nversion: 1.0.0\n")
	return c.Plan("dotnet")
}

func filesOf(t *testing.T, yaml string) (files map[string]string, warnings string) {
	t.Helper()
	sdks, err := plan(t, yaml)
	if err != nil {
		t.Fatal(err)
	}
	files = map[string]string{}
	for name, text := range sdks.Files() {
		files[strings.TrimPrefix(name, "dotnet/")] = string(text)
	}
	return files, sdks.Warnings().Error()
}

func TestProjectFile(t *testing.T) {
	const project = "Pulumi.Shed.csproj"
	for _, c := range []struct{ name, schema, file, want, without, warning string }{
		{name: "framework", file: project, want: "<TargetFramework>net6.0<"},
		{name: "another framework", schema: "language: {csharp: {targetFramework: net8.0}}", file: project, want: "<TargetFramework>net8.0<"},
		{name: "two frameworks", schema: "language: {csharp: {targetFramework: net6.0;net8.0}}", file: project, want: "<TargetFrameworks>net6.0;net8.0<"},
		{name: "runtime", file: project, want: `"Pulumi" Version="[3.76.1.0,4)"`},
		{name: "runtime given", schema: "language: {csharp: {packageReferences: {pulumi: 3.*}}}", file: project, want: `"pulumi" Version="3.*"`, without: "3.76"},
		{name: "runtime as a project", schema: `language: {csharp: {projectReferences: ['..\$(Dir)\Pulumi.csproj']}}`, file: project, want: `"..\$(Dir)\Pulumi.csproj"`, without: "3.76"},
		{name: "another SDK", schema: "language: {csharp: {packageReferences: {Pulumi.Aws: 7.*}}}", file: project, want: `"7.*" ExcludeAssets="contentFiles"`},
		{name: "licence", schema: "license: All rights reserved", file: project, without: "rights", warning: "is no SPDX expression"},
		{name: "approved licences", schema: "license: MIT OR GPL-2.0-or-later WITH Classpath-exception-2.0", file: project, want: "<PackageLicenseExpression>MIT OR GPL"},
		{name: "licence that is not approved", schema: "license: MIT AND BUSL-1.1", file: project, want: "<PackageLicenseFile", without: "BUSL", warning: "the OSI or the FSF"},
		{name: "namespace", schema: "namespace: big-farm", file: "BigFarm.Shed.csproj", want: `LogicalName="BigFarm.Shed.`},
		{name: "package named config", schema: "name: config", file: "Pulumi.Config_.csproj"},
		{name: "package named archive", schema: "name: archive", file: "Pulumi.Archive_.csproj", warning: "Pulumi.Archive is a type of Pulumi's runtime"},
		{name: "package named stack", schema: "name: stack", file: "Pulumi.Stack_.csproj", warning: "Pulumi.Stack is a type"},
		{name: "package named as a generic type", schema: "name: union", file: "Pulumi.Union.csproj"},
		{name: "type's name outside Pulumi", schema: "name: stack\nnamespace: farm", file: "Farm.Stack.csproj"},
		{name: "type's name in the root namespace", schema: "language: {csharp: {rootNamespace: Pulumi.Log}}", file: "Pulumi.Log_.Shed.csproj", warning: "Pulumi.Log is a type"},
		{name: "type's name in a chosen namespace", schema: "language: {csharp: {namespaces: {shed: Urn.Shed}}}", file: "Pulumi.Urn_.Shed.csproj", warning: "Pulumi.Urn is a type"},
	} {
		t.Run(c.name, func(t *testing.T) {
			files, warnings := filesOf(t, c.schema)
			text, ok := files[c.file]
			if !ok || !strings.Contains(text, c.want) || c.without != "" && strings.Contains(text, c.without) {
				t.Errorf("want %s with %q and without %q, got:\n%s", c.file, c.want, c.without, text)
			}
			if !strings.Contains(warnings, c.warning) || (warnings == "") != (c.warning == "") {
				t.Errorf("want the warning %q, got %q", c.warning, warnings)
			}
		})
	}
}

func TestRefusedOptions(t *testing.T) {
	for options, want := range map[string]string{
		"targetFramework: net472": `"net472" is not a framework`,
		"rootNamespace: Big Farm": `"Big Farm" is not a C# namespace`,
		"namespaces: {shed: ''}":  "namespace in .NET cannot be empty",
	} {
		if _, err := plan(t, "language: {csharp: {"+options+"}}"); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "schema.yaml:2:") {
			t.Errorf("%s: want an error at line 2 with %q, got %v", options, want, err)
		}
	}
}

func TestFileNames(t *testing.T) {
	var types, inputs strings.Builder
	for i := range 501 {
		fmt.Fprintf(&types, "shed:index:T%03d: {type: object}, ", i)
		fmt.Fprintf(&inputs, "p%d: {$ref: '#/types/shed:index:T%03[1]d'}, ", i)
	}
	files, _ := filesOf(t, fmt.Sprintf("types: {%s}\nresources: {shed:index:Con: {inputProperties: {%s}}, shed:obj:Box: {}, shed:index:Inputs: {}}", &types, &inputs))
	for _, name := range []string{"Con_.cs", "Obj_/Box.cs", "Inputs.cs", "InputTypes.cs", "InputTypes_2.cs"} {
		if files[name] == "" {
			t.Errorf("there is no %s", name)
		}
	}
}

var commentLines = regexp.MustCompile(`(?m)^ */// ?(.*\n)`)

func TestCommentsAreXML(t *testing.T) {
	files, _ := filesOf(t, `resources: {shed:index:Box: {description: "A <box> & \x01 more\u2028class X {}\n\nUse it:\n\n`+
		"```typescript\\nnew ts.Box()\\n```\\n```csharp\\nList<int> a;\\n\\n  b();\\n```\\n\\n```sh\\nnever closed\"}}")
	var comments string
	for _, match := range commentLines.FindAllStringSubmatch(files["Box.cs"], -1) {
		comments += match[1]
	}
	const want = "<summary>\nA &lt;box&gt; &amp; \uFFFD more class X {}\n<para/>\nUse it:\n<code>\nList&lt;int&gt; a;\n\n  b();\n</code>\n<code>\nnever closed\n</code>\n</summary>\n"
	if !strings.HasPrefix(comments, want) {
		t.Errorf("got\n%s\nwant it to start with\n%s", comments, want)
	}
	for decoder := xml.NewDecoder(strings.NewReader(comments)); ; {
		if _, err := decoder.Token(); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			t.Fatal(err)
		}
	}
}

func TestCommentsSayWhereSecretsArePlain(t *testing.T) {
	files, _ := filesOf(t, `
config: {variables: {code: {type: string, secret: true, deprecationMessage: Old.}, site: {type: string}}}
functions: {shed:index:getKey: {description: Cuts a key., outputs: {properties: {key: {type: string, secret: true}}}}}`)
	for file, want := range map[string]string{
		"GetKey.cs":        "use `GetKey.Invoke`.\n    /// </summary>\n    public static Task<GetKeyResult> InvokeAsync(",
		"Config/Config.cs": "use `Output.CreateSecret(Pulumi.Shed.Config.Code)`.\n    /// </summary>\n    public static string? Code ",
	} {
		if text := files[file]; !strings.Contains(text, want) || strings.Count(text, "Pulumi cannot hide") != 1 || strings.Contains(text, "inheritdoc") {
			t.Errorf("want one note in %s, which nothing inherits and which ends in\n%s\ngot\n%s", file, want, text)
		}
	}
	if got := strings.Count(files["GetKey.cs"], "Cuts a key."); got != 3 {
		t.Errorf("%d of the three forms have the description", got)
	}
}

func TestOnlyTheHelpersInUseAreWritten(t *testing.T) {
	for schema, want := range map[string]string{
		"resources: {shed:index:Box: {properties: {size: {oneOf: [{type: string}, {type: integer}]}}}}": "",
		"resources: {shed:index:Box: {inputProperties: {pin: {type: string, secret: true}}}}":           "Inputs.cs Secrets.cs",
		"config: {variables: {size: {type: integer}}}":                                                  "Expectations.cs Reader.cs Variables.cs",
	} {
		files, _ := filesOf(t, schema)
		var helpers []string
		for _, name := range slices.Sorted(maps.Keys(files)) {
			if helper, ok := strings.CutPrefix(name, "Utilities/"); ok {
				helpers = append(helpers, helper)
			}
		}
		if got := strings.Join(helpers, " "); got != want {
			t.Errorf("%s: got the helpers %q, want %q", schema, got, want)
		}
	}
}

// TestTakesOverPulumisFolder starts from the files that Pulumi's generator leaves for a schema.
func TestTakesOverPulumisFolder(t *testing.T) {
	const header = "// *** WARNING: this file was generated by pulumi-language-dotnet. ***\n" +
		"// *** Do not edit by hand unless you're certain you know what you are doing! ***\n"
	sdks, err := plan(t, `
config: {variables: {zone: {type: string}}}
types: {shed:cold-store/v1:Lid: {type: object}}
resources: {shed:cold-store/v1:Box: {inputProperties: {lid: {$ref: "#/types/shed:cold-store%2Fv1:Lid"}}}}`)
	if err != nil {
		t.Fatal(err)
	}
	out := t.TempDir()
	gone := []string{"ColdStore/README.md", "ColdStore/V1/README.md", "Config/README.md", "ColdStore/V1/Inputs/LidArgs.cs"}
	kept := []string{"logo.png", "NOTES.md", "ColdStore/V1/Mine.cs", "obj/Debug/Copy.cs"}
	for _, name := range slices.Concat(gone, kept, []string{"README.md", "Pulumi.Shed.csproj", "version.txt", "Utilities.cs", "ColdStore/V1/Box.cs"}) {
		text := "text\n"
		if strings.HasSuffix(name, ".cs") && !strings.HasSuffix(name, "Mine.cs") {
			text = header
		}
		testkit.WriteFile(t, filepath.Join(out, "dotnet", name), text)
	}
	if _, err := sdks.Write(t.Context(), out); err != nil {
		t.Fatal(err)
	}
	folder := sdktest.Case{Dir: filepath.Join(out, "dotnet")}
	for _, name := range slices.Concat(gone, kept) {
		if folder.Has(name) != slices.Contains(kept, name) {
			t.Errorf("%s is there: %v", name, folder.Has(name))
		}
	}
}

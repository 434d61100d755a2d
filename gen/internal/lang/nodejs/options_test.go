package nodejs_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/lang/nodejs"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

const boxAndLid = `
	"types": {"shed:store:Lid": {"type": "object"}},
	"config": {"variables": {"zone": {"type": "string"}}},
	"resources": {"shed:store:Box": {
		"requiredInputs": ["lid"],
		"inputProperties": {"lid": {"$ref": "#/types/shed:store:Lid"}},
		"properties": {"size": {"oneOf": [{"type": "string"}, {"type": "integer"}]}}
	}}`

// build makes the SDK of a schema with the given options and top-level members.
func build(t *testing.T, options, members string, req backend.Request) (*nodejs.Surface, schema.Diagnostics) {
	t.Helper()
	text := `{"name": "shed", "repository": "barn/shed", "language": {"nodejs": {` + options + `}}, ` + members + `}`
	pkg, err := schema.Parse("schema.json", []byte(text), schema.Options{Refs: testkit.Path("testdata", "cases", "other-packages", "refs")})
	if err != nil {
		t.Fatal(err)
	}
	req.Package, req.Facts, req.Version = pkg, reach.NewFacts(pkg), "1.2.3-alpha.4"
	surface, problems := nodejs.Build(req)
	return surface.(*nodejs.Surface), problems
}

func overlays(paths ...string) map[string][]byte {
	files := map[string][]byte{}
	for _, path := range paths {
		files[path] = []byte("// " + path)
	}
	return files
}

func TestOptions(t *testing.T) {
	const bale = `"resources": {"shed:index:Box": {"inputProperties": {"crop": {"$ref": "/barn/v2.0.0/schema.json#/types/barn:loft:Crop"}}}}`
	for _, test := range []struct {
		name, options, members string
		req                    backend.Request
		// want has text that a file must hold, with its white space collapsed. Empty text means that there is no such file.
		want    map[string]string
		problem string
	}{
		{name: "none", want: map[string]string{
			"package.json":  `"dependencies": { "@pulumi/pulumi": "^3.269.0" }, "pulumi": { "resource": true, "name": "shed", "version": "1.2.3-alpha.4" }`,
			"tsconfig.json": "", "store/box.js.map": "", "_secrets.js": "", "types/enums/index.js": "",
			"store/box.d.ts": "size: pulumi.Output<string | number | undefined>;",
		}},
		{name: "manifest", options: `"packageName": "a", "packageDescription": "b \"c\""`, want: map[string]string{
			"package.json": `{ "name": "a", "version": "1.2.3-alpha.4", "description": "b \"c\"",`,
		}},
		{
			name:    "dependencies",
			options: `"dependencies": {"a": "1"}, "devDependencies": {"b": "2"}, "peerDependencies": {"@pulumi/pulumi": "^3.270"}, "resolutions": {"d": "4"}`,
			want: map[string]string{
				"package.json": `"dependencies": { "a": "1" }, "devDependencies": { "b": "2" }, "peerDependencies": { "@pulumi/pulumi": "^3.270" }, "resolutions": { "d": "4" }`,
			},
		},
		{name: "readme", options: `"readme": "Read me."`, want: map[string]string{"README.md": "Read me."}},
		{name: "attribution", members: `"description": "A.", "attribution": "B."`, want: map[string]string{"README.md": "A. B."}},
		{name: "TypeScript", options: `"typescriptVersion": "~5.1.0", "extraTypeScriptFiles": ["a.ts"]`, want: map[string]string{
			"package.json": `"typescript": "~5.1.0"`, "tsconfig.json": `"files": [ "a.ts" ]`,
		}},
		{name: "containsEnums", options: `"containsEnums": true`, want: map[string]string{"types/index.d.ts": "export * as enums"}},
		{name: "no unions", options: `"disableUnionOutputTypes": true`, want: map[string]string{"store/box.d.ts": "size: pulumi.Output<any | undefined>;"}},
		{name: "kubernetes20", options: `"compatibility": "kubernetes20"`, want: map[string]string{
			"store/box.d.ts": "size: pulumi.Output<string | number>;", "config/index.js": "", "types/input/store.d.ts": "interface Lid {",
		}},
		{name: "always in effect", options: `"respectSchemaVersion": false, "useTypeOnlyReferences": true`, want: map[string]string{
			"package.json": `"version": "1.2.3-alpha.4"`,
		}},
		{name: "unknown mode", options: `"compatibility": "tfbridge30"`, problem: `warning: compatibility mode "tfbridge30" is unknown`},
		{name: "unknown option", options: `"packagename2": "a"`, problem: "packagename2"},
		{name: "module outside", options: `"moduleToPackage": {"store": "../x"}`, problem: `module "store" is mapped to "../x", which is outside`},
		{name: "module to the root", options: `"moduleToPackage": {"store": ""}`, want: map[string]string{"box.d.ts": "inputs.LidArgs"}},
		{
			name: "import name", members: bale, options: `"providerNameToModuleName": {"barn": "barn-sdk"}, "dependencies": {"barn-sdk": "2"}`,
			want: map[string]string{"box.d.ts": `import * as pulumiBarn from "barn-sdk";`},
		},
		{name: "no dependency", members: bale, problem: "warning: the Node.js SDK imports @pulumi/barn, but does not depend on it"},
		{name: "listed dependency", members: bale + `, "dependencies": [{"name": "barn", "version": "2.0.0"}]`, want: map[string]string{
			"package.json": `"@pulumi/barn": "2.0.0"`,
		}},
		{name: "local overlays", req: backend.Request{Local: true, Overlays: overlays("a.ts")}, want: map[string]string{
			"package.json": `"postinstall": "tsc", "tsc": "node _build.js" }, "dependencies": { "@pulumi/pulumi": "^3.269.0", "@types/node": "^22", "typescript":`,
		}},
		{name: "a module called bin", options: `"moduleToPackage": {"store": "Bin"}`, req: backend.Request{Overlays: overlays("a.ts")}, want: map[string]string{
			"package.json": `"scripts": { "build": "tsc" }`, "_build.js": "", "bin/box.js": "class Box",
		}},
		{name: "a resource called Package", members: `"resources": {"shed:index:Package": {}}`, want: map[string]string{
			"package.json": `"exports": { ".": "./index.js", "./*":`,
		}},
		{name: "own files", req: backend.Request{Overlays: overlays("README.md", "Tools/index.ts", "Tools/lib/a.ts")}, want: map[string]string{
			"README.md": "// README.md", "index.d.ts": `export * as tools from "./Tools/index";`, "Tools/index.js": "",
		}},
		{
			name: "overlay in the way", req: backend.Request{Overlays: overlays("store/box.ts")},
			problem: "the overlay nodejs/store/box.ts would be compiled over nodejs/store/box.js",
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			if test.members == "" {
				test.members = boxAndLid
			}
			surface, problems := build(t, test.options, test.members, test.req)
			if got := problems.Error(); (got == "") != (test.problem == "") || !strings.Contains(got, test.problem) {
				t.Fatalf("got the problems %q, want %q", got, test.problem)
			}
			texts := map[string]string{}
			for _, file := range surface.Files() {
				texts[file.Path] += strings.Join(strings.Fields(printed(file)), " ")
			}
			for path, want := range test.want {
				if got := texts[path]; (got == "") != (want == "") || !strings.Contains(got, want) {
					t.Errorf("%s should hold %q:\n%s", path, want, got)
				}
			}
		})
	}
}

func TestUncompiledOverlays(t *testing.T) {
	files := overlays("a.ts", "b.ts", "b.js", "c.d.ts", "store/d.ts", "test.ts")
	surface, _ := build(t, `"extraTypeScriptFiles": ["test.ts"]`, boxAndLid, backend.Request{Overlays: files})
	if want := []string{"a.ts", "store/d.ts"}; !slices.Equal(surface.Uncompiled, want) {
		t.Errorf("got %q, want %q", surface.Uncompiled, want)
	}
}

func TestReferencesInDescriptions(t *testing.T) {
	surface, _ := build(t, "", `
		"functions": {"shed:index:get-box": {"inputs": {"properties": {"label": {"type": "string"}}}}},
		"resources": {"shed:index:big-box": {
			"description": "{{% ref #/resources/shed:index:big-box/inputProperties/size %}} and {{% ref #/functions/shed:index:get-box %}}",
			"deprecationMessage": "See {{% ref #/functions/shed:index:get-box/inputs/properties/label %}}.",
			"inputProperties": {"size": {"type": "integer"}}
		}}`, backend.Request{})
	want := map[string]string{
		"bigBox.d.ts": " * BigBoxArgs.size and getBox\n *\n * @deprecated See GetBoxArgs.label.\n",
		"bigBox.js":   `"BigBox is deprecated: See GetBoxArgs.label."`,
	}
	got := map[string]string{}
	for _, file := range surface.Files() {
		got[file.Path] = printed(file)
	}
	for path, text := range want {
		if !strings.Contains(got[path], text) {
			t.Errorf("%s should hold %q:\n%s", path, text, got[path])
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

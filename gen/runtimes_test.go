package gen_test

import (
	"errors"
	"maps"
	"regexp"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/schema"
)

// runtimeLines find what each manifest asks of the runtime, and Go's directive.
var runtimeLines = []struct{ file, pattern string }{
	{"nodejs/package.json", `"@pulumi/pulumi": "(.*)"`},
	{"python/setup.py", `"pulumi([<>=].*)",`},
	{"go/go.mod", `sdk/v3 (.*)`},
	{"go/go.mod", `\ngo (.*)`},
	{"java/build.gradle", `com.pulumi:pulumi:(.*)'`},
	{"dotnet/Pulumi.Shed.csproj", `"Pulumi" Version="(.*?)"`},
}

func TestAnSDKDeclaresTheMostThatItUses(t *testing.T) {
	const (
		resource  = "resources: {shed:index:Box: {}}\n"
		function  = "functions: {shed:index:weigh: {outputs: {type: number}}}\n"
		deep      = "provider: {inputProperties: {grid: {type: array, items: {type: array, items: {type: array, items: {type: integer}}}}}}\n"
		union     = "types: {shed:index:Lid: {type: object}}\nprovider: {inputProperties: {top: {oneOf: [{type: string}, {$ref: '#/types/shed:index:Lid'}]}}}\n"
		parameter = "{baseProvider: {name: barn, version: 2.0.0}, parameter: c2hlZA==}\n"
		others    = " | 1.0.0 | [3.76.1.0,4)"
		oldest    = "^3.142.0 | >=3.142.0,<4.0.0 | v3.142.0 | 1.21" + others
	)
	for _, c := range []struct{ name, schema, limit, want, refused string }{
		{name: "nothing", want: oldest},
		{name: "a limit is not a floor", limit: "3.300.0", want: oldest},
		{name: "exists", schema: resource, want: "^3.269.0 | >=3.269.0,<4.0.0 | v3.269.0 | 1.26.6" + others},
		{name: "exists left out", schema: resource, limit: "3.268.0", want: oldest},
		{name: "a function", schema: function, want: "^3.142.0 | >=3.142.0,<4.0.0 | v3.256.0 | 1.25.11" + others},
		{name: "a function that awaits", schema: function, limit: "3.255.0", want: oldest},
		{name: "a union", schema: union, want: "^3.142.0 | >=3.261.0,<4.0.0 | v3.142.0 | 1.21" + others},
		{name: "a union of plain dicts", schema: union, limit: "3.260.0", want: oldest},
		{name: "a deep list", schema: deep, want: "^3.142.0 | >=3.142.0,<4.0.0 | v3.213.0 | 1.24.0" + others},
		{name: "a deep list refused", schema: deep, limit: "3.212.0", refused: "in Go, a property of the type [][][]int needs Pulumi 3.213.0, and min-pulumi is 3.212.0"},
		{name: "a parameter", schema: "parameterization: " + parameter, want: "^3.238.0 | >=3.247.0,<4.0.0 | v3.256.0 | 1.25.11" + others},
		{name: "a parameter refused", schema: "parameterization: " + parameter, limit: "3.240.0", refused: "in Python, a parameterized package needs Pulumi 3.247.0"},
		{name: "an extension", schema: "extensionParameterization: " + parameter, want: "^3.251.0 | >=3.251.0,<4.0.0 | v3.256.0 | 1.25.11 | 1.36.1 | [3.109.0,4)"},
		{name: "old pins", schema: pins("^3.0.0", ">=3.0.0,<4.0.0", "0.9.9", "[3.50,4)"), want: oldest},
		{name: "new pins", schema: pins("^3.150.0", ">=3.150", "1.2.0", "3.*"), want: "^3.150.0 | >=3.150 | v3.142.0 | 1.21 | 1.2.0 | 3.*"},
	} {
		t.Run(c.name, func(t *testing.T) {
			pkg, err := schema.Parse("schema.yaml", []byte("name: shed\nversion: 1.0.0\nmeta: {supportPack: true}\n"+c.schema), schema.Options{})
			if err != nil {
				t.Fatal(err)
			}
			sdks, err := gen.Generate(pkg, gen.Options{Languages: []string{"all"}, MinPulumi: c.limit})
			if problems, _ := errors.AsType[schema.Diagnostics](err); c.refused != "" {
				if !strings.Contains(problems.Error(), c.refused) || !problems.Has(gen.NeedsNewerPulumi) {
					t.Errorf("got the error %v, want %q", err, c.refused)
				}
				return
			} else if err != nil {
				t.Fatal(err)
			}
			files := maps.Collect(sdks.Files())
			var got []string
			for _, line := range runtimeLines {
				match := regexp.MustCompile(line.pattern).FindSubmatch(files[line.file])
				if match == nil {
					t.Fatalf("%s has no %s", line.file, line.pattern)
				}
				got = append(got, string(match[1]))
			}
			if got := strings.Join(got, " | "); got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
		})
	}
}

func pins(npm, pypi, maven, nuget string) string {
	return "language:\n  nodejs: {dependencies: {'@pulumi/pulumi': '" + npm + "'}}\n  python: {requires: {pulumi: '" + pypi + "'}}\n" +
		"  java: {dependencies: {'com.pulumi:pulumi': '" + maven + "'}}\n  csharp: {packageReferences: {Pulumi: '" + nuget + "'}}\n"
}

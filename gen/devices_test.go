package gen_test

import (
	"fmt"
	"maps"
	"regexp"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/schema"
)

func TestNoPathHasTheNameOfADevice(t *testing.T) {
	// NAME is in turn a package, a module, a resource, a function, a type and an enum.
	// Go tells the files of Com and com- apart by a number, which must not give com1.go.
	const text = `
name: NAME
version: 1.0.0
language: {java: {basePackage: org.NAME}}
types:
  NAME:a:NAME: {type: object, properties: {label: {type: string}}}
  NAME:b:NAME: {type: string, enum: [{value: wide}]}
  NAME:NAME:Lid: {type: object, properties: {label: {type: string}}}
  NAME:NAME:Size: {type: string, enum: [{value: wide}]}
resources:
  NAME:c:NAME: {inputProperties: {a: {$ref: "#/types/NAME:a:NAME"}}, properties: {a: {$ref: "#/types/NAME:a:NAME"}}}
  NAME:NAME:Box: {inputProperties: {a: {$ref: "#/types/NAME:NAME:Lid"}}, properties: {a: {$ref: "#/types/NAME:NAME:Lid"}}}
  NAME:NAME.v1:Box: {}
  NAME:e:Com: {}
  NAME:e:Lpt: {}
functions:
  NAME:d:NAME: {}
  NAME:e:com-: {}
  NAME:e:lpt-: {}
`
	device := regexp.MustCompile(`(?i)/(con|prn|aux|nul|com\d|lpt\d)([./]|$)`)
	names := []string{"con", "Prn", "AUX", "nuL"}
	for _, n := range []int{0, 1, 9} {
		names = append(names, fmt.Sprint("Com", n), fmt.Sprint("lpt", n))
	}
	for _, name := range names {
		pkg, err := schema.Parse("schema.yaml", []byte(strings.ReplaceAll(text, "NAME", name)), schema.Options{})
		if err != nil {
			t.Fatal(err)
		}
		sdks, err := gen.Generate(pkg, gen.Options{Languages: []string{"nodejs", "python", "go", "java", "dotnet"}, SourceMaps: true})
		if err != nil {
			t.Fatal(err)
		}
		paths := maps.Collect(sdks.Files())
		maps.Insert(paths, sdks.Snapshot().Files())
		paths["sdks/"+pkg.InstalledFolder()] = nil
		for path := range paths {
			if device.MatchString(path) {
				t.Errorf("Windows cannot hold %s", path)
			}
		}
	}
}

func TestNodeWarnsOfADeviceOnlyIfItsImportPathIsLost(t *testing.T) {
	for omit, want := range map[bool]int{false: 0, true: 2} {
		sdks := planText(t, fmt.Sprintf(`{name: shed, language: {nodejs: {omitExportsMap: %v}}, resources: {"shed:con:Aux": {}}}`, omit), "nodejs")
		if got := sdks.Warnings().Error(); strings.Count(got, "is a device on Windows") != want {
			t.Errorf("omitExportsMap is %v, and the warnings are:\n%s", omit, got)
		}
	}
}
